import { useLayoutEffect, useState } from "react";

/** @param {React.RefObject<Element | null>} ref Its size is null until it has any. */
export function useSize(ref) {
  const [size, setSize] = useState(/** @type {DOMRectReadOnly | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: box }]) => {
      if (box.width && box.height) setSize(box);
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
