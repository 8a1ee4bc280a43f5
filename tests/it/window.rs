//! The real window, on a virtual display.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Duration,
};

use base64::Engine;
use serde_json::Value;

use crate::{
    User,
    display::{Display, PATIENCE, wait_until},
    stream::{Server, answer},
};

#[test]
fn the_window_throws_shows_a_result_and_matches_roll() {
    let (user, display) = (User::new(), Display::new());
    let check = "frontiers attribute=4 talent=2 specialization=1 dc=0 setbacks=off --seed 3";
    let (mut window, results) = display.open(&user, &format!("{check} --roll --screenshot table.png"));
    let result = results.recv_timeout(PATIENCE).unwrap();
    let rolled = user.json(&format!("roll {check}"));
    assert_eq!((&result["sides"], &result["throw"]), (&rolled["sides"], &rolled["throw"]));
    assert!(result["id"].is_string());
    assert_eq!(results.recv_timeout(PATIENCE), Err(std::sync::mpsc::RecvTimeoutError::Disconnected));
    assert!(window.0.wait().unwrap().success());

    let picture = image::open(user.folder().join("table.png")).unwrap().to_rgb8();
    assert_eq!(picture.dimensions(), (1280, 800));
    let count = |rows: std::ops::Range<u32>, wanted: fn([u8; 3]) -> bool| {
        picture
            .enumerate_pixels()
            .filter(|(x, y, pixel)| (320..960).contains(x) && rows.contains(y) && wanted(pixel.0))
            .count()
    };
    assert!(count(200..640, |[red, green, blue]| blue > red && green < 70 && blue > 35) > 100_000, "felt");
    assert!(count(200..640, |[red, _, blue]| blue > 150 && red < 110) > 5_000, "dice");
    assert!(
        count(560..700, |[red, green, blue]| red.max(green) > 200 && blue < 160) > 1_000,
        "the outcome, large and in colour"
    );
}

#[test]
fn a_mouse_flick_throws_that_way_and_replays() {
    let (user, display) = (User::new(), Display::new());
    let (_window, results) = display.open(&user, "5d6 --roll");
    results.recv_timeout(PATIENCE).unwrap();
    let flick = |_| {
        display.xdotool(
            "mousemove 1100 400 sleep 0.5 mousedown 1 sleep 1.5 mousemove 740 350 mousemove 500 350 mouseup 1",
        );
        results.recv_timeout(PATIENCE).unwrap()
    };
    let flew_left = |result: &Value| release(result)[2].as_i64().unwrap() < -100;
    // If a slow frame falls between the last move and the release, the hand has rightly stopped, and only drops the dice.
    let result = (0..4).map(flick).find(flew_left).unwrap();
    let code = result["throw"]["replay"].as_str().unwrap();
    let (_, replayed, errors) = user.run(&format!("replay {code} --json"));
    assert_eq!((&serde_json::from_str::<Value>(&replayed).unwrap()["throw"], errors.as_str()), (&result["throw"], ""));
}

/// Where the hand let go and how fast, from a result's replay code.
fn release(result: &Value) -> Value {
    let code = &result["throw"]["replay"].as_str().unwrap()[3..];
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(code).unwrap();
    serde_json::from_slice::<Value>(&packed[..packed.len() - 4]).unwrap()[3].take()
}

#[test]
fn no_display_or_no_adapter_exits_with_1_and_says_what_to_do() {
    let user = User::new();
    let (status, _, errors) = user.run("2d6");
    assert!(
        status == 1 && errors.contains("no display") && errors.contains("pipfall roll") && !errors.contains("panicked"),
        "{errors}"
    );

    let display = Display::new();
    let output = user
        .command("2d6")
        .env("DISPLAY", &display.name)
        .env("VK_DRIVER_FILES", "none")
        .env("VK_ICD_FILENAMES", "none")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && errors.contains("mesa-vulkan-drivers") && !errors.contains("panicked"),
        "{errors}"
    );
}

#[test]
fn the_window_sees_what_commands_change_and_a_kill_keeps_its_pending_throw() {
    let (user, display) = (User::with_ana(2), Display::new());
    user.write("rulesets/mine.ron", user.text("rules show midnight"));
    let (window, results) = display.open(&user, "midnight as=Ana dc=25 --roll");
    assert_eq!(results.recv_timeout(PATIENCE).unwrap()["pending"], false);

    user.text("character set Ana midnight luck=15");
    user.write("rulesets/mine.ron", user.text("rules show midnight").replace("sum() + stat", "sum() + 1 + stat"));
    // Each press throws. The first may come before the window has heard of the changes.
    let throws = (0..5).map(|_| {
        display.press_space();
        results.recv_timeout(PATIENCE).unwrap()
    });
    let follows = |result: &Value| result["sides"][0]["total"] == result["sides"][0]["faces"][0].as_i64().unwrap() + 16;
    let result = throws.into_iter().find(follows).unwrap();
    assert_eq!((&result["pending"], &user.journal().pop().unwrap()["pending"]), (&true.into(), &true.into()));
    drop(window);
    let kept = user.journal().pop().unwrap();
    assert_eq!((&kept["sides"], &kept["pending"], user.luck()), (&result["sides"], &false.into(), 15));
}

#[test]
fn the_window_reopens_with_its_character_and_check_and_without_the_spend() {
    let (user, display) = (User::with_ana(3), Display::new());
    let first = "midnight as=Ana stat=4 spend=1 dc=9 label=Jump --screenshot table.png";
    assert!(display.open(&user, first).0.0.wait().unwrap().success());
    let (_window, results) = display.open(&user, "");
    // A key is lost until the window is ready, and the check is taken up a moment after that.
    let press = |_| {
        display.xdotool("search --sync --onlyvisible --name ^Pipfall$ sleep 3");
        display.press_space();
        results.recv_timeout(Duration::from_secs(10)).ok()
    };
    let result = (0..15).find_map(press).unwrap();
    assert_eq!((&result["check"], user.luck()), (&"surviving-midnight name=Ana stat=4 luck=3 dc=9".into(), 3));
}

#[test]
fn remote_checks_show_in_the_window_wait_for_the_hand_and_go_on_while_it_is_hidden() {
    let (user, display) = (User::new(), Display::new());
    let mut server =
        Server::start(user.command("--listen 0 --json").env("DISPLAY", &display.name).stdout(Stdio::piped()));
    let lines = BufReader::new(server.process.0.stdout.take().unwrap()).lines();
    let mut shown = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let first = server.json("/roll?check=5d6!");
    assert_eq!(shown.next().unwrap(), first);

    display.xdotool("mousemove 640 350 sleep 1 mousedown 1 sleep 4");
    let waiting = server.ask("/roll?check=d6");
    display.xdotool("sleep 3 mousemove 700 350 mouseup 1");
    assert_eq!(shown.next().unwrap()["ruleset"], "infinite-frontiers");
    let second: Value = serde_json::from_str(&answer(waiting).1).unwrap();
    assert_eq!(shown.next().unwrap(), second);

    display.xdotool("search --name ^Pipfall$ windowunmap --sync");
    let third = server.json("/roll?check=2d6");
    let journal = user.journal();
    assert_eq!((journal.len(), &journal[2]["id"], &journal[3]["id"]), (4, &second["id"], &third["id"]));
}

#[test]
fn a_first_start_asks_for_a_game_and_its_first_throw_is_two_keys_away() {
    let (user, display) = (User::new(), Display::new());
    let (_window, results) = display.open(&user, "");
    let gold = || display.count(|[red, green, blue]| red > 190 && (150..205).contains(&green) && blue < 130);
    wait_until("the chooser shows its pictures", || display.count(|[red, _, blue]| blue > 150 && red < 110) > 5_000);
    display.xdotool("search --name ^Pipfall$ windowfocus --sync sleep 2");
    display.xdotool("key Return");
    wait_until("the hero's stats are lit", || gold() > 9_000);
    // All four key events arrive within one slow frame. A plain Enter would throw nothing.
    display.xdotool("key --delay 0 ctrl+Return");
    let result = results.recv_timeout(PATIENCE).unwrap();
    assert_eq!((&result["sides"][0]["name"], &result["label"]), (&"The Scout".into(), &"Pick the lock".into()));
}

#[test]
fn a_window_at_rest_is_laid_out_again_when_it_is_resized() {
    let (user, display) = (User::new(), Display::new());
    display.xdotool("mousemove 1390 890");
    let (_window, results) = display.open(&user, "d6 --roll");
    results.recv_timeout(PATIENCE).unwrap();
    // The Throw button is in the corner that is cut off.
    display.xdotool("sleep 4 search --name ^Pipfall$ windowsize --sync 800 600");
    let gold = || display.count(|[red, green, blue]| red > 190 && (150..205).contains(&green) && blue < 130);
    wait_until("the button is back in view", || gold() > 4_000);
}
