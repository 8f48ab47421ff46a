import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** A module that loads as the caller mounts: null until it has come, or the error that kept it away. */
export function useLoaded<Module>(load: () => Promise<Module>): Module | Error | null {
  const loaded = useSignal<Module | Error | null>(null);
  useEffect(() => {
    load().then(
      (module) => (loaded.value = module),
      (error: Error) => (loaded.value = error),
    );
  }, []);
  return loaded.value;
}
