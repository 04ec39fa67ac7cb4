import { Lock, QrCode, Share2 } from "lucide";
import { textsOf } from "../../../shared/i18n/texts";
import { openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { share } from "../../../shared/ui/share";
import { type Room, spacedCode } from "../room";

const text = textsOf("projector");

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** What to type, where a code is then asked for. */
const typedAddress = ({ join_url }: Room): string => `${new URL(join_url).host}/room`;

/** The QR code, the address and the code. */
export function WayIn({ room }: { room: Room }) {
  return (
    <>
      <img class="way-in-picture" src={`/api/v1/rooms/${room.code}/qr.svg`} alt={text.qrCode} />
      <div class="way-in">
        <p class="way-in-address">
          {text.scanOrOpen} <strong translate={false}>{typedAddress(room)}</strong>
        </p>
        <p class="way-in-code">
          <span translate={false}>{spacedCode(room.code)}</span>
          <button
            type="button"
            class="icon-button"
            aria-label={text.sendLink}
            title={text.sendLink}
            onClick={() => share(room.join_url)}
          >
            <Icon of={Share2} />
          </button>
        </p>
        {room.locked && <Locked />}
        {LOOPBACK.test(new URL(room.join_url).hostname) && (
          <p class="warning way-in-warning">
            {text.onlyThisComputer} <code translate={false}>--host&nbsp;0.0.0.0</code>
          </p>
        )}
      </div>
    </>
  );
}

function Locked() {
  return (
    <p class="with-icon warning">
      <Icon of={Lock} /> {text.locked}
    </p>
  );
}

/** One line for whoever comes late, which opens the QR code. */
export function LateWayIn({ room }: { room: Room }) {
  if (room.locked) return <Locked />;
  const Large = () => (
    <div class="late-way-in">
      <WayIn room={room} />
    </div>
  );
  return (
    <button type="button" class="join-line" onClick={() => openDialog(text.joinTitle, Large)}>
      <Icon of={QrCode} />
      <span>
        {text.joinAt} <span translate={false}>{typedAddress(room)}</span> ·{" "}
        <strong translate={false}>{spacedCode(room.code)}</strong>
      </span>
    </button>
  );
}
