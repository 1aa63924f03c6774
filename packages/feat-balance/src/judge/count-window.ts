/**
 * The items whose count is close enough to the one at hand. Counts must arrive in rising order:
 * an item that has once fallen too far behind is then never looked at again.
 */
export class CountWindow<Item extends { readonly count: number }> {
  readonly #items: Item[] = [];
  readonly #tolerance: number;
  #start = 0;

  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  add(item: Item): void {
    this.#items.push(item);
  }

  /** `count` must be above zero. */
  forEachNear(count: number, visit: (item: Item) => void): void {
    for (let index = this.#start; index < this.#items.length; index++) {
      const item = this.#items[index] as Item;
      // One division keeps the edge exact, where 3 / 10 >= 1 - 0.7 is false.
      if ((count - item.count) / count <= this.#tolerance) visit(item);
      else this.#start = index + 1;
    }
  }
}
