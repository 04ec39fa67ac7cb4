import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import type { Me } from "../../shared/session/me";
import "./progress.css";

const text = textsOf("profile");

type Standing = Pick<Me, "level" | "points" | "level_start" | "next_level_start">;

export function LevelBar({
  standing: { level, points, level_start, next_level_start },
}: {
  standing: Standing;
}) {
  return (
    <div class="level">
      <strong>{words.level(level)}</strong>
      <span class="soft small">{text.toLevel(next_level_start - points, level + 1)}</span>
      <progress
        aria-label={words.level(level)}
        value={points - level_start}
        max={next_level_start - level_start}
      />
    </div>
  );
}
