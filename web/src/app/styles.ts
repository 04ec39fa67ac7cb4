import "../shared/ui/theme.css";
import "../shared/ui/base.css";
import "../shared/ui/controls.css";
import "../shared/ui/pegs.css";
import "../shared/ui/overlays.css";
import "./topBar.css";
