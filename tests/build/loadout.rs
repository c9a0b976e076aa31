//! The parts of `Subject` for a loadout.

use crate::adapter::{CALL, assignment, starter};
use sinew_dsl::{Program, names};

pub fn methods(program: &Program, module: &str) -> String {
    let machine = &program.machine;
    let slots = &program.machine.loadout.as_ref().unwrap().slots;
    let starts =
        slots
            .iter()
            .zip(&program.weapons)
            .enumerate()
            .flat_map(|(place, (slot, weapon))| {
                weapon.machine.starts.iter().map(move |start| {
                    let handle = names::idle_handle(&slot.name.text);
                    let method = starter(&weapon.machine, start);
                    format!(
                        "({place}, {}) => self.{handle}().map(|idle| idle.{method}()),",
                        start.group.index()
                    )
                })
            });
    let vars = slots.iter().zip(&program.weapons).map(|(slot, weapon)| {
        let owner = format!("self.weapons().{}", names::member(&slot.name.text));
        crate::adapter::vars(&weapon.machine, &owner) + ","
    });
    let layered = slots.iter().zip(&program.weapons);
    let layered = layered.filter(|(_, weapon)| weapon.machine.names_layers());
    let further = String::from_iter(layered.map(|(slot, weapon)| {
        let layers = format!(
            "{}::Layer::all()",
            names::module(weapon.machine.item_name())
        );
        let variant = format!("{module}::Layer::{}", names::upper(&slot.name.text));
        format!(".chain({layers}[1..].iter().filter_map(|&own| self.state_of({variant}(own))))")
    }));
    let starts = String::from_iter(starts);
    let vars = String::from_iter(vars);
    let assignment = assignment(machine);
    format!(
        "{CALL} {{
            use sinew_interp::{{Answer, Call}};
            let slots = {module}::Slot::all();
            match call {{
                Call::Select(slot) => Answer::Selection(self.select(slots[slot])),
                Call::Force(slot) => Answer::Selection(self.force(slots[slot])),
                Call::Cycle(key) => Answer::Selection(self.cycle(key)),
                Call::PickUp(slot) => Answer::Gain(self.pick_up(slots[slot])),
                Call::Collect(pickup) => Answer::Gain(self.collect({module}::Pickup::all().as_slice()[pickup])),
                Call::Start(slot, group) => Answer::Done(match (slot, group.index()) {{ {starts} _ => unreachable!() }}.is_some()),
                Call::SetPool(pool, value) => {{
                    let index = pool.index();
                    let mut vars = self.pools();
                    {assignment}
                    self.set_pools(vars);
                    Answer::Done(true)
                }}
                Call::Reset => {{ self.reset(log); Answer::Done(true) }}
                _ => unreachable!(),
            }}
        }}
        fn read(&self, ahead: sinew::Time) {{
            std::hint::black_box((self.state(), self.weapons(), self.arms(), self.pose_after(ahead), Self::from_bytes(&self.to_bytes())));
        }}
        fn view(&self, ahead: sinew::Time) -> crate::View {{
            let place = |slot: {module}::Slot| slot as usize;
            let has = {module}::Slot::all().map(|slot| self.has(slot));
            let hands = format!(\"{{:?}}\", (self.active().map(place), self.queued().map(place), has, self.arms().parts));
            crate::View::plain(
                self.state().into_iter(){further}.map(|state| state.name().to_owned()).chain([hands]).collect(),
                vec![format!(\"{{:?}}\", self.pools()), {vars}],
                crate::Seen::all(self, ahead, |clip| clip.name()),
            )
        }}"
    )
}
