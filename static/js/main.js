// Every page's one entry point. None of these modules knows a rule of any game.
import "./connection.js";
import "./table.js";
import "./panels.js";
import "./keys.js";
import "./gamepad.js";
import "./settings.js";
import "./sitting.js";
import "./copy.js";
