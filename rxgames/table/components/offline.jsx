// The banners about the server: that it is out of reach, how many moves wait, and what failed.
import { useEvent, useTimeout } from "../../ui/scripts/effects.js";
import { notice, status } from "./outbox.js";

const NOTICE_MS = 8000;

/**
 * A sheet lies in the top layer, so a notice about one of its buttons has to be there too.
 * @param {HTMLElement | null} element
 */
const raise = (element) => element?.showPopover();

/** @param {{ messages: Record<string, string> }} props */
export function Offline({ messages }) {
  /** @type {import("./outbox.js").Status} */
  const { lost, waiting, stored } = status.use();
  /** @type {import("./outbox.js").Notice | null} */
  const shown = notice.use();

  useTimeout(() => notice.set(null), shown !== null && NOTICE_MS, shown);
  useEvent("beforeunload", !stored && ((event) => event.preventDefault()));

  const count = waiting === 1 ? messages.one : messages.many.replace("{count}", `${waiting}`);
  return (
    <div className="banners" aria-live="polite">
      {lost && (
        <p className="offline">{waiting > 0 ? `${messages.offline} ${count}` : messages.offline}</p>
      )}
      {lost && !stored && <p>{messages.keep_open}</p>}
      {shown && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it blocks no key, and goes by itself
        <div
          key={shown.at}
          ref={raise}
          popover="manual"
          role="alert"
          className="alert connection-notice"
          onClick={() => notice.set(null)}
        >
          {messages[shown.reason]}
        </div>
      )}
    </div>
  );
}
