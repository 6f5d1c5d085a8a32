import { useEffect } from "react";

/** An effect that adds event listeners. They go when it ends, if they were given its `signal`. */
export function useListeners(listen, dependencies = []) {
  useEffect(() => {
    const listening = new AbortController();
    listen(listening.signal);
    return () => listening.abort();
  }, dependencies);
}
