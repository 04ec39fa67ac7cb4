import { SCREENS, type ScreenAddress } from "../shared/shell/addresses";
import type { RouteProps } from "../shared/shell/navigation";

export interface Route extends RouteProps {
  address: ScreenAddress;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function fits(address: ScreenAddress, segments: string[]): boolean {
  const wanted = address.split("/");
  return (
    wanted.length === segments.length && wanted.every((part, at) => part === "*" || part === segments[at])
  );
}

export function findRoute(path: string): Route | null {
  const segments = path.replace(/(.)\/+$/, "$1").split("/");
  const address = SCREENS.find((each) => fits(each, segments));
  return address
    ? { address, parameter: decoded(segments.at(address.split("/").lastIndexOf("*")) ?? "") }
    : null;
}

export const isRoute = (path: string): boolean => findRoute(path) !== null;
