import type { ComponentType } from "preact";
import { UnscoredCustomGame, UnscoredCustomScreen } from "../../features/custom/unscored";
import type { ScreenAddress } from "../../shared/shell/addresses";
import { NotFound } from "../../shared/shell/DeadEnd";
import { lazy } from "../../shared/shell/lazy";
import type { RouteProps } from "../../shared/shell/navigation";
import { BROWSER_SCREENS } from "../browserScreens";
import type { Route } from "../routes";

const Records = lazy(() => import("../../features/records/RecordsScreen"));
const RecordsFile = lazy(() => import("../../features/settings/RecordsFile"));

const SCREENS: Partial<Record<ScreenAddress, ComponentType<RouteProps>>> = {
  ...BROWSER_SCREENS,
  "/custom": UnscoredCustomScreen,
  "/play/*": ({ parameter }) => (parameter === "custom" ? <UnscoredCustomGame /> : <NotFound />),
  "/records": () => (
    <Records>
      <RecordsFile />
    </Records>
  ),
};

/** Every screen of the site that no first peg needs. */
export default function LaterScreen({ address, parameter }: Route) {
  const Shown = SCREENS[address] ?? NotFound;
  return <Shown parameter={parameter} />;
}
