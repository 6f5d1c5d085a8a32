import { useEffect, useState } from "react";

// Pages are rendered ahead of time in English. In another language they stay hidden until React
// has taken over, so that no English flashes by.
export function Translated() {
  useEffect(() => document.documentElement.setAttribute("data-translated", ""), []);
  return null;
}

// Says for a moment that the server could not deal with an event.
export function Trouble({ messages }) {
  const [report, setReport] = useState(null);
  useEffect(() => {
    window.addEventListener("trouble", setReport);
    return () => window.removeEventListener("trouble", setReport);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setReport(null), 4000);
    return () => clearTimeout(timer);
  }, [report]);
  return report && <p role="alert">{messages[report.detail]}</p>;
}
