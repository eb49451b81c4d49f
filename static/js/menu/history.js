// The stack of places over the menu, kept in the browser's history. alkort/app/shell/routes.py says what a place is.
//
// Each place has an entry, so that Back leaves one at a time. Closing a place only rewrites the current entry:
// stepping back would cancel any navigation that begins meanwhile. The entry is then spare, and Back passes over it.

export class PlaceHistory {
  /** @type {(string | number)[][]} */
  stack;
  /** What followed the # when the page was opened, or a link in it was last followed. */
  fragment;
  /** How many of our entries lie before this one. It is never less than the number of places. */
  #position;
  #window;
  #isEmbedded;

  constructor(window, { isRevisit, isEmbedded }) {
    this.#window = window;
    this.#isEmbedded = isEmbedded;
    // An address that is opened anew starts from the menu, though the browser may hand it the old entry's state.
    this.stack = (isRevisit && window.history.state?.stack) || [];
    this.#position = window.history.state?.position ?? 0;
    this.fragment = window.location.hash.slice(1);
  }

  write(stack, shownFragment = "") {
    const { history, location } = this.#window;
    const address = location.href.split("#")[0];
    // In an embed, Back belongs to the page around it.
    while (this.#position < stack.length && !this.#isEmbedded()) {
      history.replaceState({ position: this.#position, stack: stack.slice(0, this.#position) }, "", address);
      history.pushState({ position: ++this.#position }, "");
    }
    this.stack = stack;
    // An embed's address says what it holds, whatever it shows.
    const ending = this.#isEmbedded() ? this.fragment : shownFragment;
    history.replaceState({ position: this.#position, stack }, "", ending ? `${address}#${ending}` : address);
    this.#tell("alkort:history");
  }

  /** Go to other places, and have Python follow if it is up. */
  goTo(stack) {
    this.write(stack);
    this.#tell("alkort:places");
  }

  /** The browser has come to another entry, with this state. */
  onMoved(state) {
    if (!state?.stack) {
      // An entry that is not ours is a link, followed within the page.
      this.fragment = this.#window.location.hash.slice(1);
      this.#position += 1;
      this.write(this.stack);
      this.#tell("alkort:fragment");
      return;
    }
    const stepsBack = this.#position - state.position;
    const left = this.stack.length - stepsBack;
    this.#position = state.position;
    this.goTo(stepsBack > 0 ? this.stack.slice(0, Math.max(left, 0)) : state.stack);
    if (left < 0) this.#window.history.go(-this.#position || -1);
  }

  #tell(news) {
    this.#window.document.dispatchEvent(new Event(news));
  }
}
