import type { Address } from "./address.js";
import { type EmitResult, HubKind, MailKind, steps } from "./codes.js";
import { emitterHook } from "./emitter.js";
import { startHub } from "./host.js";
import type { Inlet } from "./inlet.js";
import { ABSENT, Plan } from "./plan.js";

/** The producer's side of a hub. */
export class HubSink {
  inlet!: Inlet;
  readonly hub: Address;
  readonly reader: Plan;

  constructor(kind: HubKind, size = -1, ttl = -1) {
    const step = kind === HubKind.Processor ? steps.processorEmitter : steps.sinkEmitter;
    const hook = emitterHook((inlet) => (this.inlet = inlet));
    this.hub = startHub(new Plan(step, null, size, -1, hook, ABSENT, ABSENT), kind, size, ttl);
    this.reader = new Plan(steps.reader, null, -1, -1, this.hub, ABSENT, ABSENT);
  }

  complete(last: unknown = ABSENT): EmitResult {
    return this.ended(this.inlet.end(MailKind.Complete, last, ABSENT));
  }

  fail(error: unknown): EmitResult {
    return this.ended(this.inlet.end(MailKind.Error, ABSENT, error));
  }

  /** Tells the senders that wait for room. */
  private ended(result: EmitResult): EmitResult {
    this.hub.post(MailKind.Bell, ABSENT);
    return result;
  }
}
