/** What a subscription has to tell the engine at its next step. Few have anything at once, so they share the memory. */

const USUAL = 256;
const LONGEST_REPORT = 6;
const MOST_SPARE = 16;

const spare: Reports[] = [];

export class Reports {
  length = 0;
  private words = new Float64Array(USUAL);

  static borrow(): Reports {
    return spare.pop() ?? new Reports();
  }

  /** Adds the first `count` of these words. */
  add(count: number, tag: number, first: number, second: number, third: number, fourth: number, fifth: number): void {
    const at = this.length;
    const words = at + LONGEST_REPORT <= this.words.length ? this.words : this.grow();
    words[at] = tag;
    words[at + 1] = first;
    words[at + 2] = second;
    words[at + 3] = third;
    words[at + 4] = fourth;
    words[at + 5] = fifth;
    this.length = at + count;
  }

  /** Copies the words, and gives this back. */
  moveTo(target: Float64Array, start: number): void {
    const { words, length } = this;
    for (let index = 0; index < length; index++) target[start + index] = words[index];
    this.length = 0;
    if (words.length === USUAL && spare.length < MOST_SPARE) spare.push(this);
  }

  private grow(): Float64Array {
    const larger = new Float64Array(2 * this.words.length);
    larger.set(this.words);
    return (this.words = larger);
  }
}
