// The figures of jacks, queens and kings: Adrian Kennard's drawings (CC0), cut out of their cards.
import { lazy, Suspense } from "react";

export const loadCourts = () => import("./courts.js");

const Figure = lazy(async () => {
  const courts = await loadCourts();
  function Drawn({ face: [rank, suit] }) {
    const Card = courts[suit + rank.toLowerCase()];
    return <Card viewBox="-83 -131 166 262" x="20" y="17" width="60" height="106" />;
  }
  return { default: Drawn };
});

export const Court = ({ face }) => (
  <Suspense>
    <Figure face={face} />
  </Suspense>
);
