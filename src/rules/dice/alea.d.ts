// The package's own entry point would bring in six more generators and Node's crypto module.
declare module 'seedrandom/lib/alea.js' {
  import type seedrandom from 'seedrandom';

  export default function alea(
    seed: string,
    options: { state: true | seedrandom.State.Alea },
  ): seedrandom.StatefulPRNG<seedrandom.State.Alea>;
}
