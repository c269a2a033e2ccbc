import { Decoder, Encoder, PacketType } from "socket.io-parser";

/** Twice what the longest message can take. */
export const MOST_PAYLOAD_KILOBYTES = 128;

/** Stands in for an event that was too large to read. */
export const OVERSIZED = "oversized_payload";

/** Drops a large packet before it is parsed, which for megabytes of JSON would stall everyone. */
class BoundedDecoder extends Decoder {
  override add(packet: string | Buffer): void {
    if (packet.length <= MOST_PAYLOAD_KILOBYTES * 1024) return super.add(packet);

    // If this was an attachment, the event that it belongs to goes with it.
    this.destroy();
    this.emitReserved("decoded", { type: PacketType.EVENT, nsp: "/", data: [OVERSIZED] });
  }
}

export const boundedParser = { Encoder, Decoder: BoundedDecoder };
