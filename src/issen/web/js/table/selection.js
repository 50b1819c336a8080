// Turns clicks on places into one of the scene's actions. It knows no rules and touches no page.

/** @import { Action } from "../types.js" */

/** @param {Action} action @param {string[]} clicks */
const begins = (action, clicks) => clicks.every((place, index) => action.clicks[index] === place);

export class Selection {
  /** The targets of the last clicks that were asked about. A board asks once for every place. */
  #cached = {
    clicks: /** @type {string[] | null} */ (null),
    targets: /** @type {Map<string, Action[]>} */ (new Map()),
  };

  /** @param {Action[]} actions @param {string} [kept] A place that stays selected. */
  constructor(actions, kept) {
    this.actions = actions.filter((action) => action.clicks.length > 0 && !action.blocked);
    /** What cannot be unselected. */
    this.base = kept && this.matching([kept]).length > 0 ? [kept] : [];
    this.clicks = this.base;
    // With a single way to move, only its last click is left to make.
    if (actions.length === 1 && this.actions.length === 1 && this.base.length === 0) {
      this.clicks = this.actions[0].clicks.slice(0, -1);
    }
  }

  /** @param {string[]} clicks */
  matching(clicks) {
    return this.actions.filter((action) => begins(action, clicks));
  }

  /** The actions that need no more clicks. */
  get choices() {
    return this.matching(this.clicks).filter(
      (action) => action.clicks.length === this.clicks.length,
    );
  }

  /** The places that can start an action. */
  get starts() {
    return new Set(this.actions.map((action) => action.clicks[0]));
  }

  /** Each place that can be clicked next, with the actions that it leads to. */
  get targets() {
    if (this.#cached.clicks === this.clicks) return this.#cached.targets;
    /** @type {Map<string, Action[]>} */
    const targets = new Map();
    for (const action of this.matching(this.clicks)) {
      const place = action.clicks[this.clicks.length];
      if (place === undefined) continue;
      if (!targets.has(place)) targets.set(place, []);
      targets.get(place)?.push(action);
    }
    this.#cached = { clicks: this.clicks, targets };
    return targets;
  }

  /**
   * The action that a click here would complete, if there is just one.
   * @param {string} place
   */
  completedBy(place) {
    const [action, ...others] = this.targets.get(place) ?? [];
    return action?.clicks.length === this.clicks.length + 1 && others.length === 0 ? action : null;
  }

  /** The action that these clicks have settled on, if there is just one. */
  get settled() {
    if (this.targets.size > 0) return null;
    const { choices } = this;
    return choices.length === 1 ? choices[0] : null;
  }

  get cancellable() {
    return this.clicks.join() !== this.base.join();
  }

  clear() {
    this.clicks = this.base;
  }

  /**
   * Goes on, steps back or starts again, whichever this click can mean.
   * @param {string} place
   * @returns {"on" | "back" | "refused"}
   */
  click(place) {
    if (this.matching([...this.clicks, place]).length > 0) {
      this.clicks = [...this.clicks, place];
      return "on";
    }
    if (this.clicks.includes(place)) {
      const before = this.clicks.slice(0, this.clicks.lastIndexOf(place));
      this.clicks = before.length > 0 ? before : this.base;
      return "back";
    }
    for (let kept = this.clicks.length - 1; kept >= 0; kept--) {
      const clicks = [...this.clicks.slice(0, kept), place];
      if (this.matching(clicks).length > 0) {
        this.clicks = clicks;
        return "on";
      }
    }
    return "refused";
  }
}
