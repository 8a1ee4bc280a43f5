//! Ten dice through `bevy_rapier3d`'s own components, and through the referee, beside the direct stepping.

use std::time::{Duration, Instant};

use pipfall::measure::{self, ComponentRoller, throw_directly};

use crate::tools::ms;

const THROWS: u32 = 2000;

pub fn run() {
    let (mut roller, mut through_referee) = (ComponentRoller::default(), measure::refereed_throws("10d6"));
    let bare = measure::throw("10d6");
    let [mut direct, mut components, mut unseen, mut refereed] = [Duration::ZERO; 4];
    let (mut compared, mut same) = (0, 0);
    for seed in 0..THROWS.into() {
        timed(&mut unseen, || bare(seed));
        timed(&mut refereed, &mut through_referee);
        // The components have no nudge, so those throws are left out.
        let mut this_throw = Duration::ZERO;
        if let Some((faces, steps)) = timed(&mut this_throw, || throw_directly(10, seed)) {
            direct += this_throw;
            compared += 1;
            same += u32::from(timed(&mut components, || roller.throw(10, seed, steps)) == faces);
        }
    }
    let ratio = components.div_duration_f64(direct);
    println!(
        "  components      {}, {ratio:.2}× the direct stepping; the same faces in {same} of {compared}",
        ms(components / compared)
    );
    let ratio = refereed.div_duration_f64(unseen);
    println!("  the referee     {} with entities and footage, {ratio:.2}× a throw in bulk", ms(refereed / THROWS));
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let value = work();
    *total += start.elapsed();
    value
}
