//! What the machine is doing, in words.

use crate::cast::Hero;
use bevy::prelude::*;
use bevy_sinew::Reloaded;
use bevy_sinew::prelude::*;

pub fn plugin<H: Hero>(app: &mut App) {
    app.add_systems(Startup, build::<H>)
        .add_systems(PostUpdate, report::<H>.before(bevy::ui::UiSystems::Prepare));
}

#[derive(Component)]
struct Report;

fn build<H: Hero>(mut commands: Commands) {
    let font = TextFont::from_font_size(16.0);
    let corner = Node {
        position_type: PositionType::Absolute,
        left: px(12),
        ..default()
    };
    commands.spawn((
        Report,
        Text::default(),
        font.clone(),
        Node {
            top: px(12),
            ..corner.clone()
        },
    ));
    commands.spawn((
        Text::new(H::KEYS),
        font,
        Node {
            bottom: px(12),
            ..corner
        },
    ));
}

fn report<H: Hero>(
    hero: Single<(&Sinew<H>, &RigStatus)>,
    mut text: Single<&mut Text, With<Report>>,
    mut reloads: MessageReader<Reloaded<H>>,
    mut trouble: Local<Option<String>>,
) {
    for news in reloads.read() {
        *trouble = (!matches!(**news, sinew::live::Update::Tuned { .. })).then(|| news.to_string());
    }
    let (sinew, status) = *hero;
    let mut lines = vec![format!("{}, {}", H::NAME, sinew.remark())];
    for ((name, state), layer) in H::LAYERS.iter().zip(sinew.states()).zip(0..) {
        lines.push(format!("{name}: {state}"));
        let tracks = sinew
            .weighted_tracks()
            .filter(|&(track, strength)| track.layer == layer && strength > 0.0);
        lines.extend(tracks.map(|(track, strength)| {
            format!(
                "  {:3.0}% {:?} at {:.2}s",
                100.0 * track.weight * strength,
                track.clip,
                track.time.as_secs_f32()
            )
        }));
    }
    if let RigStatus::Failed(error) = status {
        lines.push(error.to_string());
    }
    lines.extend(trouble.clone());
    text.0 = lines.join("\n");
}
