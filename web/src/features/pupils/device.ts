// While a pupil is signed in, what the browser kept before is put aside, and all that they add goes with them.
// The page then reloads, so that nothing of one player's is left in memory for the next.
import { api, call } from "../../shared/api/client";
import { lastPlayer } from "../../shared/api/session";
import { storedPick } from "../../shared/i18n/language";
import { settings } from "../../shared/preferences/settings";
import { freezeStorage, names, read, write } from "../../shared/storage/keys";
import { flushOutbox } from "../offline/outbox";

const PUT_ASIDE = "putAside";
export const ACTIVE_AT = "pupil.activeAt";

type Kept = Record<string, unknown>;

const kept = (): Kept => Object.fromEntries(names().map((name) => [name, read(name)?.value ?? null]));

const putAside = () => read(PUT_ASIDE)?.value as Kept | undefined;

function reloadWith(storage: Kept, address: string): Promise<never> {
  for (const name of names()) write(name, null);
  for (const [name, value] of Object.entries(storage)) write(name, value);
  freezeStorage();
  // Another fragment alone would load nothing.
  history.replaceState(null, "", address);
  location.reload();
  return new Promise(() => {});
}

/** `signIn` gets the pupil's cookie, and gives the address to open. */
export async function enterAsPupil(signIn: () => Promise<string>): Promise<never> {
  await flushOutbox();
  const before = lastPlayer.value;
  const address = await signIn();
  const { id, level, pupil } = await call(api.GET("/api/v1/me"));
  const device = putAside() ?? (before?.pupil ? {} : kept());
  const own =
    before?.id === id
      ? kept()
      : { [settings.name]: device[settings.name] ?? null, [storedPick.name]: storedPick.value };
  const player = { id, level, pupil: pupil?.name };
  return reloadWith(
    { ...own, [PUT_ASIDE]: device, [lastPlayer.name]: player, [ACTIVE_AT]: Date.now() },
    address,
  );
}

/** For a pupil whose cookie came without its answer, so that the device's own storage is still in place. */
export function putAsideIfMissed(): void {
  if (putAside() || !write(PUT_ASIDE, {})) return;
  const { [lastPlayer.name]: player, [PUT_ASIDE]: _, ...device } = kept();
  const shared = { [settings.name]: settings.value, [storedPick.name]: storedPick.value };
  void reloadWith(
    { ...shared, [PUT_ASIDE]: device, [lastPlayer.name]: player, [ACTIVE_AT]: Date.now() },
    location.href,
  );
}

/** Once their session has ended, or will by itself. The guest who was here before comes back. */
export async function leaveDevice(address: string): Promise<never> {
  await call(api.DELETE("/api/v1/sessions/ended")).catch(() => {});
  return reloadWith(putAside() ?? {}, address);
}
