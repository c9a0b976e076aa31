//! When work is shared among Bevy's threads.

use bevy::ecs::batching::BatchingStrategy;
use bevy::ecs::query::IterQueryData;
use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;

/// For fewer entities than this, waking a thread costs more than it saves.
const LEAST_BATCH: usize = 128;

pub(crate) fn is_worthwhile<D: IterQueryData>(query: &Query<D>) -> bool {
    let has_threads = ComputeTaskPool::try_get().is_some_and(|pool| pool.thread_num() > 1);
    has_threads && query.count() > LEAST_BATCH
}

/// In no certain order.
pub(crate) fn for_each<'s, D: IterQueryData>(
    query: &mut Query<'_, 's, D>,
    work: impl Fn(D::Item<'_, 's>) + Sync,
) {
    if is_worthwhile(query) {
        let batches = BatchingStrategy::new().min_batch_size(LEAST_BATCH);
        let all = query.par_iter_mut().batching_strategy(batches);
        all.for_each(&work);
    } else {
        query.iter_mut().for_each(work);
    }
}
