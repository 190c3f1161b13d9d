/** Makes a function that runs each piece of work once the ones before it have settled. */
export function newQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}
