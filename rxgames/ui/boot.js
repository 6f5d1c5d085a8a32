// Runs in the page's head, before anything is drawn: who is playing, in which language, and when
// the page is fit to be seen.
(() => {
  const known = (language) => ["en", "ko"].includes(language);
  const asked = new URLSearchParams(location.search).get("lang");
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  let chosen = null;
  try {
    if (known(asked)) localStorage.setItem("language", JSON.stringify(asked));
    chosen = JSON.parse(localStorage.getItem("language"));
    // A private link brings its player along. Whoever played here before can be switched back to.
    const carried = location.hash.match(/^#player=([\w-]{16,})$/)?.[1];
    if (carried) {
      const former = JSON.parse(localStorage.getItem("former_players")) ?? "";
      const others = [localStorage.getItem("player"), ...former.split(" ")];
      const kept = others.filter((secret) => secret && secret !== carried);
      localStorage.setItem("former_players", JSON.stringify(kept.join(" ")));
      localStorage.setItem("player", carried);
      history.replaceState(null, "", location.pathname);
    }
    localStorage.setItem("screen", matchMedia("(orientation: portrait)").matches ? "upright" : "wide");
    if (!localStorage.getItem("player")) {
      const bytes = crypto.getRandomValues(new Uint8Array(16));
      const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
      localStorage.setItem("player", secret);
    }
  } catch {
    // Storage is switched off. The page works, and forgets.
  }
  addEventListener("hashchange", () => location.hash.startsWith("#player=") && location.reload());
  const root = document.documentElement;
  root.lang = [asked, chosen, ...spoken, "en"].find(known);

  // Pages are rendered ahead of time in English. They stay hidden until they are in the visitor's
  // language and, for two seconds at most, until their type has come: either would move the text.
  async function show() {
    const text = [...document.querySelectorAll("header, main")].map((part) => part.textContent).join("");
    // The page for an unknown address is not rendered ahead: it has no text until React draws it.
    if (!text) return document.addEventListener("translated", show, { once: true });
    const type = document.fonts.load(`1em ${getComputedStyle(document.body).fontFamily}`, text);
    await Promise.race([type.catch(() => {}), new Promise((late) => setTimeout(late, 2000))]);
    delete root.dataset.hidden;
  }
  root.dataset.hidden = "";
  document.addEventListener(root.lang === "en" ? "readystatechange" : "translated", show, { once: true });
})();
