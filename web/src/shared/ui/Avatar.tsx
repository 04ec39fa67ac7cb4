import {
  Bird,
  Cat,
  Crown,
  Dog,
  Fish,
  Flower,
  Ghost,
  type IconNode,
  Leaf,
  Moon,
  Mountain,
  Rabbit,
  Rocket,
  Snail,
  Squirrel,
  Sun,
  Turtle,
  User,
} from "lucide";
import type { Schemas } from "../api/types";
import { Icon } from "./Icon";
import "./avatar.css";

export type AvatarName = NonNullable<Schemas["Me"]["avatar"]>;

/** Each avatar's drawing, and the hue of its disc. */
export const AVATARS: Record<AvatarName, [IconNode, hue: number]> = {
  cat: [Cat, 30],
  dog: [Dog, 200],
  bird: [Bird, 170],
  fish: [Fish, 215],
  rabbit: [Rabbit, 335],
  squirrel: [Squirrel, 18],
  turtle: [Turtle, 130],
  snail: [Snail, 60],
  rocket: [Rocket, 0],
  ghost: [Ghost, 270],
  crown: [Crown, 48],
  flower: [Flower, 310],
  leaf: [Leaf, 95],
  sun: [Sun, 40],
  moon: [Moon, 240],
  mountain: [Mountain, 185],
};

interface Props {
  avatar: AvatarName | null | undefined;
  /** Its initial stands in where no avatar was chosen. */
  name?: string | null;
  size?: number;
}

const hueOf = (name: string) => [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);

/** A picture only: the nickname beside it names the player. */
export function Avatar({ avatar, name, size = 36 }: Props) {
  const [icon, hue] = avatar ? AVATARS[avatar] : name ? [null, hueOf(name)] : [User];
  return (
    <span
      class={avatar || name ? "avatar chosen" : "avatar"}
      style={{ "--size": `${size}px`, "--hue": hue }}
      data-initial={icon ? undefined : [...(name ?? "")][0]}
      aria-hidden="true"
    >
      {icon && <Icon of={icon} size={Math.round(size * 0.6)} strokeWidth={1.8} />}
    </span>
  );
}
