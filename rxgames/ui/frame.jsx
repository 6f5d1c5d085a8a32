import { useEffect, useState } from "react";

// Pages are rendered ahead of time in English. In another language they stay hidden until React
// has taken over, so that no English flashes by.
export function Translated() {
  useEffect(() => document.documentElement.setAttribute("data-translated", ""), []);
  return null;
}

// Shows its children for a moment after the server reports that it failed.
export function Trouble({ children }) {
  const [reports, setReports] = useState(0);
  useEffect(() => {
    const report = () => setReports((count) => count + 1);
    window.addEventListener("trouble", report);
    return () => window.removeEventListener("trouble", report);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setReports(0), 4000);
    return () => clearTimeout(timer);
  }, [reports]);
  return reports > 0 ? children : null;
}
