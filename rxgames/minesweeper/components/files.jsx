// Board files are tiny, so they go over the socket. The server names whatever is wrong with one.
export function FileButton({ largest, onFile, children }) {
  async function send({ target }) {
    const [file] = target.files;
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, largest + 1).arrayBuffer());
    target.value = "";
    onFile(Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }

  return (
    <label className="button plain">
      {children}
      <input type="file" accept=".mbf,.abf,.txt" className="unseen" onChange={send} />
    </label>
  );
}
