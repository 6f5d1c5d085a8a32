import { useEffect } from "react";

/**
 * Puts a note before the tab's title, for as long as it is on the page.
 * @param {{ text: string }} props
 */
export function TitleNote({ text }) {
  useEffect(() => {
    const note = `● ${text} · `;
    document.title = note + document.title;
    return () => {
      document.title = document.title.replace(note, "");
    };
  }, [text]);
  return null;
}
