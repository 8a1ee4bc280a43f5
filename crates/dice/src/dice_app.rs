//! The dice plugin in an app of its own, for throws that need no referee: `roll --count`, the audit and replays.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    Footage, Landing, NeverRested, Pose, Throw, ThrownDie,
    plugin::{DiceLanded, DicePlugin, ThrowDice},
};

/// One owner's tray, throw after throw. Reuse it for many checks, since building it costs about as much as a throw.
pub struct DiceApp {
    pub(crate) app: App,
    pub(crate) owner: Entity,
}

impl Default for DiceApp {
    /// An app that records no footage.
    fn default() -> Self {
        Self::new(false)
    }
}

impl DiceApp {
    /// An app that records footage.
    pub fn filming() -> Self {
        Self::new(true)
    }

    fn new(filming: bool) -> Self {
        let mut app = App::empty();
        app.main_mut().update_schedule = Some(Update.intern());
        app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
        app.add_plugins(DicePlugin { schedule: Update, filming });
        Self { owner: app.world_mut().spawn_empty().id(), app }
    }

    pub fn throw(&mut self, throw: Throw) -> Result<Landing, NeverRested> {
        Ok(self.throw_with_footage(throw)?.0)
    }

    pub fn throw_with_footage(&mut self, throw: Throw) -> Result<(Landing, Footage), NeverRested> {
        self.app.world_mut().write_message(ThrowDice { owner: self.owner, throw });
        self.app.update();
        let answer = self.app.world_mut().resource_mut::<Messages<DiceLanded>>().drain().next();
        #[expect(clippy::expect_used, reason = "the plugin answers each throw whose owner exists")]
        let DiceLanded { landing, footage, .. } = answer.expect("the throw is answered");
        Ok((landing?, footage))
    }

    /// The dice that lie in the tray, in the order of their ids.
    pub fn lying(&mut self) -> Vec<(usize, Pose)> {
        let world = self.app.world_mut();
        let mut dice = world.query::<(&ThrownDie, &Pose)>();
        let mut lying: Vec<_> = dice.iter(world).map(|(die, &pose)| (die.id, pose)).collect();
        lying.sort_by_key(|&(id, _)| id);
        lying
    }
}
