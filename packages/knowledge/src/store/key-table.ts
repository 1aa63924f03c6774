const ENTRIES_PER_BUCKET = 2;

/** Who has which keys, in memory. There are millions of them, which a map of arrays would hold in ten times the space. */
export class KeyTable<Holder> {
  private readonly holders: Holder[] = [];
  /** For each bucket, the place of its newest entry. No entry has the place 0. */
  private newest = new Int32Array(1);
  /** Three numbers each: the key, its holder, and the place of the entry before it in its bucket. */
  private entries = new Int32Array(3 * 1024);
  private end = 3;
  /** The entries before this place are in their buckets. */
  private linked = 3;

  add(holder: Holder, keys: ArrayLike<number>): void {
    const needed = this.end + 3 * keys.length;
    if (needed > this.entries.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.entries.subarray(0, this.end));
      this.entries = larger;
    }
    const { entries } = this;
    const index = this.holders.push(holder) - 1;
    for (let at = 0; at < keys.length; at++, this.end += 3) {
      entries[this.end] = keys[at] as number;
      entries[this.end + 1] = index;
    }
  }

  /** In the order in which they were added, each once. */
  find(key: number): Holder[] {
    if (this.linked < this.end) this.link();
    const { entries, newest } = this;
    const found: Holder[] = [];
    for (let at = newest[key & (newest.length - 1)] as number; at > 0; at = entries[at + 2] as number) {
      if (entries[at] !== key) continue;
      const holder = this.holders[entries[at + 1] as number] as Holder;
      if (holder !== found.at(-1)) found.push(holder);
    }
    return found.reverse();
  }

  /** The buckets grow with the entries, or each search would take longer in a larger repo. */
  private link(): void {
    const needed = this.end / 3 / ENTRIES_PER_BUCKET;
    if (needed > this.newest.length)
      [this.newest, this.linked] = [new Int32Array(2 ** Math.ceil(Math.log2(needed))), 3];
    const { entries, newest, end } = this;
    for (let at = this.linked; at < end; at += 3) {
      const bucket = (entries[at] as number) & (newest.length - 1);
      entries[at + 2] = newest[bucket] as number;
      newest[bucket] = at;
    }
    this.linked = end;
  }
}
