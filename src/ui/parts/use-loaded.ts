import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** A module that is loaded once it is wanted: null until it has come, or the error that kept it away. */
export function useLoaded<Module>(wanted: boolean, load: () => Promise<Module>): Module | Error | null {
  const loaded = useSignal<Module | Error | null>(null);
  useEffect(() => {
    if (!wanted) return;
    load().then(
      (module) => (loaded.value = module),
      (error: Error) => (loaded.value = error),
    );
  }, [wanted]);
  return loaded.value;
}
