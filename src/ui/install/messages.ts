/** What a page may say to a service worker. */
export type Message =
  /** Names the files that the page has loaded. The answer is whether they are all of the worker's version. */
  | { readonly type: 'compare'; readonly files: readonly string[] }
  /** Tells a waiting version to serve the next page that loads. */
  | { readonly type: 'take-over' };
