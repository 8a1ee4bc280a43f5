// Starts the source that the address asks for: the dice and their plate, or a board that stays on screen.

import * as board from "#board";
import { follow } from "#connection";
import { options } from "#options";
import { handlers } from "#playback";
import * as show from "#show";
import { liveRenderer } from "#table";

// Words are measured to fit them, and a canvas does not wait for a font.
await Promise.all(["Inter", "Display"].map((font) => document.fonts.load(`700 1em ${font}`))).catch(console.error);

// So that the first throw does not wait for the shader.
if (options.dice && !options.board) liveRenderer();

const { update } = options.board ? board : show;
document.addEventListener("visibilitychange", update);
addEventListener("resize", options.board ? update : show.onResize);
follow(handlers(update));
