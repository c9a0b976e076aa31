//! The numbers of an accessor, however they are stored. Every index and length is checked here.

use super::document::Document;
use super::schema::{Compressed, Root};
use super::{malformed, problem};
use gltf::json::accessor::sparse::Sparse;
use gltf::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use gltf::json::validation::Checked;
use gltf::json::{Accessor, Index};
use meshoptimizer_rs::{Workspace, codec};
use sinew_dsl::asset::{Cause, Problem};
use sinew_dsl::{limits, wording};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

type Once = OnceLock<Result<Vec<u8>, Problem>>;

/// What is not stored plainly, once something has asked for it. Meshes are mostly never read.
pub struct Unpacked {
    views: Vec<Once>,
    accessors: Vec<Once>,
    bytes: AtomicUsize,
}

impl Unpacked {
    pub fn new(root: &Root) -> Self {
        Self {
            views: vec![Once::new(); root.buffer_views.len()],
            accessors: vec![Once::new(); root.accessors.len()],
            bytes: AtomicUsize::new(0),
        }
    }

    fn make_room(&self, count: usize, size: usize) -> Result<(), Problem> {
        let used = self.bytes.load(Ordering::Relaxed);
        let used = used.saturating_add(count.saturating_mul(size));
        if used > limits::UNPACKED_BYTES {
            let message = format!(
                "is too large: its compressed and sparse data can unpack to at most {} bytes",
                limits::UNPACKED_BYTES
            );
            return Err(problem(Cause::TooLarge, message, None));
        }
        self.bytes.store(used, Ordering::Relaxed);
        Ok(())
    }
}

fn once(cell: &Once, make: impl FnOnce() -> Result<Vec<u8>, Problem>) -> Result<&[u8], Problem> {
    cell.get_or_init(make).as_deref().map_err(Problem::clone)
}

/// The elements of an accessor. There is at least one.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    bytes: &'a [u8],
    stride: usize,
    pub count: usize,
    pub width: usize,
    component: ComponentType,
    is_normalised: bool,
}

fn size(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

fn damaged(accessor: usize, what: &str) -> Problem {
    malformed(format!("is damaged: accessor {accessor} {what}"))
}

const PAST_THE_END: &str = "is empty, or reaches past the end of its buffer";

impl Document {
    pub(super) fn values(&self, index: Index<Accessor>) -> Result<Values<'_>, Problem> {
        let place = index.value();
        let accessor = self.root.accessors.get(place);
        let accessor = accessor.ok_or_else(|| damaged(place, "does not exist"))?;
        let (Checked::Valid(GenericComponentType(component)), Checked::Valid(shape)) =
            (accessor.component_type, accessor.type_)
        else {
            return Err(damaged(place, "has no known type"));
        };
        let packed = Values {
            bytes: &[],
            stride: shape.multiplicity() * component.size(),
            count: size(accessor.count.0),
            width: shape.multiplicity(),
            component,
            is_normalised: accessor.normalized,
        };
        let offset = accessor.byte_offset.map_or(0, |offset| offset.0);
        let stored = accessor.buffer_view;
        let stored = stored.map(|view| self.stored(place, view.value(), offset, packed));
        let stored = match (stored.transpose()?, &accessor.sparse) {
            (Some(stored), None) => return Ok(stored),
            (None, _) if packed.count == 0 => return Err(damaged(place, PAST_THE_END)),
            (stored, _) => stored,
        };
        let bytes = once(&self.unpacked.accessors[place], || {
            self.unpacked.make_room(packed.count, packed.stride)?;
            let mut bytes = vec![0; packed.count * packed.stride];
            if let Some(stored) = stored {
                for (element, own) in bytes.chunks_exact_mut(packed.stride).enumerate() {
                    own.copy_from_slice(stored.element(element));
                }
            }
            if let Some(sparse) = &accessor.sparse {
                self.substitute(place, sparse, packed, &mut bytes)?;
            }
            Ok(bytes)
        })?;
        Ok(Values { bytes, ..packed })
    }

    fn substitute(
        &self,
        place: usize,
        Sparse {
            count,
            indices,
            values,
            ..
        }: &Sparse,
        packed: Values,
        bytes: &mut [u8],
    ) -> Result<(), Problem> {
        let count = size(count.0);
        let Checked::Valid(IndexComponentType(component)) = indices.component_type else {
            return Err(damaged(place, "has sparse indices of no known type"));
        };
        if count > packed.count {
            return Err(damaged(place, "has more sparse values than elements"));
        }
        let shape = Values {
            stride: component.size(),
            count,
            width: 1,
            component,
            ..packed
        };
        let (view, offset) = (indices.buffer_view.value(), indices.byte_offset.0);
        let indices = self.stored(place, view, offset, shape)?;
        let (view, offset) = (values.buffer_view.value(), values.byte_offset.0);
        let values = self.stored(place, view, offset, Values { count, ..packed })?;
        for element in 0..count {
            let own = bytes
                .chunks_exact_mut(packed.stride)
                .nth(indices.index(element, 0));
            own.ok_or_else(|| damaged(place, "has a sparse index past its end"))?
                .copy_from_slice(values.element(element));
        }
        Ok(())
    }

    /// Elements like those of `shape`, which has no bytes yet, from a buffer view.
    fn stored(
        &self,
        accessor: usize,
        place: usize,
        offset: u64,
        shape: Values,
    ) -> Result<Values<'_>, Problem> {
        let view = self.root.buffer_views.get(place);
        let view = view.ok_or_else(|| damaged(accessor, "has no buffer view"))?;
        let in_view = match &view.extensions.meshopt {
            Some(compressed) => once(&self.unpacked.views[place], || {
                self.decompress(accessor, compressed)
            })?,
            None => self.slice(accessor, view.buffer, view.byte_offset, view.byte_length)?,
        };
        let stride = view.byte_stride.map_or(0, size).max(shape.stride);
        let found = || {
            let last = shape.count.checked_sub(1)?.checked_mul(stride)?;
            let bytes = in_view.get(size(offset)..)?;
            bytes.get(..last.checked_add(shape.stride)?)
        };
        let bytes = found().ok_or_else(|| damaged(accessor, PAST_THE_END))?;
        Ok(Values {
            bytes,
            stride,
            ..shape
        })
    }

    fn slice(
        &self,
        accessor: usize,
        buffer: usize,
        offset: u64,
        length: u64,
    ) -> Result<&[u8], Problem> {
        let bytes = match self.buffers.get(buffer) {
            Some(Some(bytes)) => bytes,
            Some(None) => return Err(self.undecoded(accessor)),
            None => return Err(damaged(accessor, "is in a buffer that does not exist")),
        };
        let bytes = bytes.get(size(offset)..);
        bytes
            .and_then(|bytes| bytes.get(..size(length)))
            .ok_or_else(|| damaged(accessor, PAST_THE_END))
    }

    fn undecoded(&self, accessor: usize) -> Problem {
        let required = &self.root.extensions_required;
        if required.is_empty() {
            return damaged(accessor, "is in a buffer that has no data");
        }
        let message = format!(
            "keeps accessor {accessor} in a form that cannot be read; it requires {}",
            wording::quoted_list(required.iter().map(String::as_str), "and")
        );
        let help = "export it without compression, or with meshopt's".to_owned();
        problem(Cause::Malformed, message, Some(help))
    }

    fn decompress(&self, accessor: usize, view: &Compressed) -> Result<Vec<u8>, Problem> {
        let source = self.slice(accessor, view.buffer, view.byte_offset, view.byte_length)?;
        // The other modes and filters are for triangles and colours, which are never read.
        let filter = match (view.mode.as_str(), view.filter.as_deref()) {
            ("ATTRIBUTES", None | Some("NONE")) => None,
            ("ATTRIBUTES", Some("OCTAHEDRAL")) => Some(codec::decode_filter_oct as Filter),
            ("ATTRIBUTES", Some("QUATERNION")) => Some(codec::decode_filter_quat as Filter),
            ("ATTRIBUTES", Some("EXPONENTIAL")) => Some(codec::decode_filter_exp as Filter),
            _ => {
                return Err(damaged(
                    accessor,
                    "is compressed in a mode or with a filter that no animation can have",
                ));
            }
        };
        let (count, stride) = (view.count, view.byte_stride);
        self.unpacked.make_room(count, stride)?;
        let decoded = || {
            let workspace = &mut Workspace::default();
            let mut bytes = codec::decode_vertex_buffer(count, stride, source, workspace)?;
            if let Some(filter) = filter {
                filter(&mut bytes, count, stride, workspace)?;
            }
            Ok(bytes)
        };
        decoded().map_err(|error: meshoptimizer_rs::Error| {
            damaged(accessor, &format!("cannot be decompressed: {error}"))
        })
    }
}

type Filter = fn(&mut [u8], usize, usize, &mut Workspace) -> Result<(), meshoptimizer_rs::Error>;

impl Values<'_> {
    fn element(&self, element: usize) -> &[u8] {
        &self.bytes[element * self.stride..][..self.width * self.component.size()]
    }

    /// One part of an element that holds indices.
    pub fn index(&self, element: usize, part: usize) -> usize {
        let size = self.component.size();
        let bytes = self.element(element)[part * size..][..size].iter();
        bytes.rfold(0, |index, &byte| index << 8 | usize::from(byte))
    }

    /// One number of an element.
    pub fn get(&self, element: usize, part: usize) -> f64 {
        let bits = self.index(element, part) as u32;
        let (number, one) = match self.component {
            ComponentType::F32 => return f32::from_bits(bits).into(),
            ComponentType::I8 => (f64::from(bits as i8), f64::from(i8::MAX)),
            ComponentType::I16 => (f64::from(bits as i16), f64::from(i16::MAX)),
            ComponentType::U8 => (f64::from(bits), f64::from(u8::MAX)),
            ComponentType::U16 => (f64::from(bits), f64::from(u16::MAX)),
            ComponentType::U32 => (f64::from(bits), f64::from(u32::MAX)),
        };
        match self.is_normalised {
            true => (number / one).max(-1.0),
            false => number,
        }
    }
}
