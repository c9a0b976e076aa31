//! A spec as an asset, which is compiled again whenever Bevy reloads it.

use crate::SharedTuning;
use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext, UntypedAssetId, VisitAssetDependencies};
use bevy::prelude::*;
use sinew::Machine;
use sinew::live::Update;
use sinew_live::Reloader;
use std::any::type_name;
use std::collections::HashMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// A message: the spec given to [`SinewPlugin::live`](crate::SinewPlugin::live) has been loaded, or
/// loaded again. It dereferences to what came of that, which is also logged.
#[derive(Message, Clone, Debug)]
pub struct Reloaded<M: Machine>(Arc<Update<M::Tuning>>);

impl<M: Machine> std::ops::Deref for Reloaded<M> {
    type Target = Update<M::Tuning>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// A spec with errors loads too. Otherwise Bevy would forget which files it uses.
struct Spec<M: Machine>(Reloaded<M>);

impl<M: Machine> Asset for Spec<M> {}

impl<M: Machine> VisitAssetDependencies for Spec<M> {
    fn visit_dependencies(&self, _visit: &mut impl FnMut(UntypedAssetId)) {}
}

struct SpecLoader<M>(Mutex<Reloader<M>>);

// The derive would ask for a `TypePath` of `M`.
macro_rules! named_by_rustc {
    ($($name:ident),*) => {$(
        impl<M: Machine> TypePath for $name<M> {
            fn type_path() -> &'static str {
                type_name::<Self>()
            }

            fn short_type_path() -> &'static str {
                type_name::<Self>()
            }
        }
    )*};
}

named_by_rustc!(Spec, SpecLoader);

/// The files that have been fetched, and those that the compiler has asked for since.
#[derive(Default)]
struct Files {
    fetched: HashMap<PathBuf, Result<Vec<u8>, String>>,
    wanted: Vec<PathBuf>,
}

impl sinew_dsl::Loader for Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let path = self.identity(path);
        let found = self.fetched.get(&path).cloned().unwrap_or_else(|| {
            self.wanted.push(path);
            Err("it has not been fetched".to_owned())
        });
        found.map_err(io::Error::other)
    }

    /// Bevy's watcher knows a file only by its plainest path.
    fn identity(&mut self, path: &Path) -> PathBuf {
        let mut plain = PathBuf::new();
        for part in path.components().filter(|&part| part != Component::CurDir) {
            if part == Component::ParentDir && plain.file_name().is_some() {
                plain.pop();
            } else {
                plain.push(part);
            }
        }
        plain
    }
}

impl<M: Machine> SpecLoader<M> {
    fn compile(&self, files: &mut Files) -> io::Result<Update<M::Tuning>> {
        sinew_live::on_a_large_stack(|| {
            self.0
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .reload(files)
        })
    }
}

impl<M: Machine> AssetLoader for SpecLoader<M> {
    type Asset = Spec<M>;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<Spec<M>> {
        let mut files = Files::default();
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let own = sinew_dsl::Loader::identity(&mut files, context.path().path());
        files.fetched.insert(own, Ok(bytes));
        // The compiler cannot wait for a file, so it runs again until it has had all that it asks for.
        loop {
            let update = self.compile(&mut files)?;
            if files.wanted.is_empty() {
                return Ok(Spec(Reloaded(Arc::new(update))));
            }
            for path in std::mem::take(&mut files.wanted) {
                let asset = AssetPath::from(path.clone())
                    .with_source(context.path().source().clone_owned());
                let bytes = context.read_asset_bytes(asset).await;
                files
                    .fetched
                    .insert(path, bytes.map_err(|error| error.to_string()));
            }
        }
    }
}

#[derive(Resource)]
struct Watched<M: Machine>(Handle<Spec<M>>);

pub(crate) fn add_to<M: Machine>(app: &mut App, path: &AssetPath<'static>) {
    let Some(server) = app.world().get_resource::<AssetServer>().cloned() else {
        return error!("`{path}` cannot be tuned live without Bevy's `AssetPlugin`");
    };
    app.init_asset::<Spec<M>>()
        .register_asset_loader(SpecLoader::<M>(Mutex::new(Reloader::new(
            path.path().to_owned(),
        ))))
        .insert_resource(Watched::<M>(server.load(path)))
        .add_message::<Reloaded<M>>()
        .add_systems(First, adopt::<M>);
}

fn adopt<M: Machine>(
    watched: Res<Watched<M>>,
    specs: Res<Assets<Spec<M>>>,
    mut shared: ResMut<SharedTuning<M>>,
    mut last: Local<Option<Reloaded<M>>>,
    mut messages: MessageWriter<Reloaded<M>>,
) {
    let Some(Spec(news)) = specs.get(&watched.0) else {
        return;
    };
    if last
        .replace(news.clone())
        .is_some_and(|last| Arc::ptr_eq(&last.0, &news.0))
    {
        return;
    }
    match &**news {
        Update::Tuned {
            tuning, variants, ..
        } => {
            if shared.bypass_change_detection().adopt(tuning, variants) {
                info!("`{}`: {}", M::NAME, **news);
                shared.set_changed();
            }
        }
        fault => error!("`{}`: {fault}", M::NAME),
    }
    messages.write(news.clone());
}
