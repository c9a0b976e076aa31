//! What answers a spec's `extern fn`s.

use bevy::prelude::*;

/// The world as one machine sees it during a step. Implement the spec's `Host` for this, and name
/// `P` to [`SinewPlugin::with_host`](crate::SinewPlugin::with_host). Or implement it for `Ecs<&P>`,
/// and name `P` to [`with_shared_host`](crate::SinewPlugin::with_shared_host).
///
/// Events are sent as [`SinewEvent`](crate::SinewEvent)s whatever `Host::on_event` does.
#[derive(Debug)]
#[non_exhaustive]
pub struct Ecs<'a, P> {
    /// The entity that is being stepped.
    pub entity: Entity,
    /// Your system parameter.
    pub param: &'a mut P,
}
