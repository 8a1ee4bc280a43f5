// Starts the source that the address asks for: the dice and their card, or a board of clocks or of the tally.

import { showBoard } from "#board";
import { follow } from "#connection";
import { options } from "#options";
import { events, onLost } from "#show";
import { liveRenderer } from "#table";

// Words are measured to fit them, and a canvas does not wait for a font.
await document.fonts.load("700 1em Inter").catch(console.error);

// So that the first throw does not wait for the shader.
if (options.dice && !options.board) liveRenderer();

if (options.board) follow({ snapshot: ({ board }) => showBoard(board), board: showBoard }, () => showBoard(null));
else follow(events, onLost);
