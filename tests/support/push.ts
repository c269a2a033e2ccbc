import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import { startDouble } from "./double";

const PUSH_ORIGIN = "https://fcm.googleapis.com";

/** A push service on loopback. Give `origins` to the product, and set `status` to make it refuse. */
export async function startPushService() {
  const state = {
    status: 201,
    received: [] as { path: string; headers: IncomingHttpHeaders; body: Buffer }[],
  };
  const double = await startDouble(async (request, response) => {
    const body = await buffer(request);
    state.received.push({ path: request.url ?? "", headers: request.headers, body });
    response.writeHead(body.length > 4096 ? 413 : state.status).end();
  });
  return Object.assign(state, { origins: { [PUSH_ORIGIN]: double.url }, close: double.close });
}

/** A browser's side of a subscription. It decrypts by RFC 8291, without the sender's library. */
export function createPushDevice() {
  const curve = createECDH("prime256v1");
  const publicKey = curve.generateKeys();
  const auth = randomBytes(16);
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync("sha256", secret, salt, info, length));

  return {
    subscription: {
      endpoint: `${PUSH_ORIGIN}/fcm/send/${randomBytes(8).toString("hex")}`,
      p256dh: publicKey.toString("base64url"),
      auth: auth.toString("base64url"),
    },
    decrypt(body: Buffer) {
      const [salt, senderKey, record] = [
        body.subarray(0, 16),
        body.subarray(21, 86),
        body.subarray(86),
      ];
      const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, senderKey]);
      const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
      const cipher = createDecipheriv(
        "aes-128-gcm",
        derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
        derive(secret, salt, "Content-Encoding: nonce\0", 12),
      ).setAuthTag(record.subarray(-16));

      const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** The claims of a VAPID header, or null unless `publicKey` signed them. */
export function vapidClaims(authorization: string, publicKey: string) {
  const [, header, claims = "", signature = ""] =
    /t=([\w-]+)\.([\w-]+)\.([\w-]+)/.exec(authorization) ?? [];
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString("base64url"),
  );
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });

  const signed = Buffer.from(`${header}.${claims}`);
  return verify(
    "sha256",
    signed,
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  )
    ? JSON.parse(Buffer.from(claims, "base64url").toString())
    : null;
}
