import { type Signal, useSignal, useSignalEffect } from '@preact/signals';

/** A flag that falls again after long enough to read a word or two. */
export function useFlash(): Signal<boolean> {
  const flag = useSignal(false);
  useSignalEffect(() => {
    const timer = flag.value ? setTimeout(() => (flag.value = false), 3000) : undefined;
    return () => clearTimeout(timer);
  });
  return flag;
}
