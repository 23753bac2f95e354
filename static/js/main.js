// Every page's one entry point. None of these modules knows a rule of any game.
import "./connection.js";
import "./table.js";
import "./sending.js";
import "./raising.js";
import "./clock.js";
import "./panels.js";
import "./notices.js";
import "./keys.js";
import "./gamepad.js";
import "./settings.js";
import "./sound.js";
import "./sitting.js";
import "./house-rules.js";
import "./copy.js";
import "./dates.js";
