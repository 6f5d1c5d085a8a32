/** A board, as one string of faces, with a layer of changes (layers.py) made. */
export function patched(board, layer) {
  let start = "";
  for (const run of layer ? layer.split(",") : []) {
    const [index, faces] = run.split(":");
    start += board.slice(start.length, Number(index)) + faces;
  }
  return start + board.slice(start.length);
}
