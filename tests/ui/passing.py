"""Messages that go by themselves. On a busy machine, one can come and go between two looks."""

from contextlib import contextmanager

_WATCH = """([selector, text]) => {
  window.hasAppeared = false;
  const says = (one) => one.checkVisibility() && one.innerText.includes(text);
  new MutationObserver((_, observer) => {
    hasAppeared = [...document.querySelectorAll(selector)].some(says);
    if (hasAppeared) observer.disconnect();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@contextmanager
def appears(page, selector, text=""):
    """What the block does must show such an element, however briefly."""
    page.evaluate(_WATCH, [selector, text])
    yield
    page.wait_for_function("hasAppeared", polling=50)
