import type { MailKind } from "./codes.js";
import type { Driver } from "./driver.js";
import type { Errands } from "./errands.js";

/** The tokens of a subscription's subscriber, and of a hub. */
export const SUBSCRIBER = 0;
export const HUB = 1;

/** The token at which a node gets the bells of its own link. */
export function linkToken(id: number): number {
  return 2 ** 26 + id;
}

/** Where a node gets mail. */
export class Address {
  constructor(
    readonly driver: Driver,
    public token: number,
  ) {}

  /** Sends mail, and runs the node's subscription unless it is running. */
  post(kind: MailKind, value: unknown, number = 0): void {
    if (this.driver.leave(this.token, kind, value, number, 0)) this.driver.run(0)?.finish(0);
  }

  /** Sends mail. Unless the node's subscription is running, running it becomes one of the errands. */
  leave(kind: MailKind, value: unknown, first: number, second: number, errands: Errands): void {
    if (this.driver.leave(this.token, kind, value, first, second)) errands.islands.push(this.driver);
  }
}
