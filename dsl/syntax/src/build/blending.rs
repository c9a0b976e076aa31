//! Meters, spaces, warps, and how layers and fades are mixed.

use super::{Builder, Cursor, Kind, Node, keyword};
use crate::ast::{Blend, Expr, Layer, Mask, Meter, Path, Space, SpaceRow, Warp};

impl Builder<'_> {
    pub(super) fn next_blend(&mut self, parts: &mut Cursor) -> Blend {
        Blend {
            time: self.next_expr(parts),
            is_smooth: parts.eat(Kind::kw_smooth).is_some(),
        }
    }

    pub(super) fn maybe_blend(&mut self, parts: &mut Cursor) -> Option<Blend> {
        parts.take(Kind::kw_blend)?;
        Some(self.next_blend(parts))
    }

    /// The expression after a word or a sign, if that comes next.
    pub(super) fn expr_after(&mut self, parts: &mut Cursor, kind: Kind) -> Option<Expr> {
        parts.eat(kind)?;
        Some(self.next_expr(parts))
    }

    pub(super) fn meter(&mut self, parts: &mut Cursor) -> Meter {
        Meter {
            name: self.next_name(parts),
            low: self.next_expr(parts),
            high: self.next_expr(parts),
            start: self.expr_after(parts, Kind::equals),
            target: self.next_expr(parts),
            amount: self.next_expr(parts),
            per: self.next_expr(parts),
        }
    }

    pub(super) fn warp(&mut self, parts: &mut Cursor) -> Warp {
        Warp {
            from: self.next_expr(parts),
            to: self.next_expr(parts),
            target: self.next_expr(parts),
            facing: self.expr_after(parts, Kind::kw_facing),
            up_to: self.expr_after(parts, Kind::kw_up_to),
        }
    }

    pub(super) fn space(&mut self, node: Node) -> Space {
        let parts = &mut Cursor::new(node);
        let mut space = Space {
            name: self.next_name(parts),
            parameters: self.exprs(parts),
            up_to: None,
            rows: Vec::new(),
            is_damaged: node.is_damaged(),
        };
        while let Some(entry) = parts.take(Kind::space_entry) {
            let body = self.attributed(entry).1.first();
            let parts = &mut Cursor::new(body);
            if body.kind() == Kind::fastest {
                let cap = self.next_expr(parts);
                self.once(&mut space.up_to, cap, body);
            } else {
                space.rows.push(self.space_row(parts));
            }
        }
        space
    }

    fn space_row(&mut self, parts: &mut Cursor) -> SpaceRow {
        let place = self.exprs(parts);
        let playable = self.playable(parts.expect(Kind::playable));
        SpaceRow {
            span: match &place[..] {
                [] => playable.name.span,
                [only] => only.span,
                [first, .., last] => first.span.to(last.span),
            },
            place,
            playable,
            free: parts.take(Kind::kw_free).map(Node::span),
        }
    }

    fn exprs(&mut self, parts: &mut Cursor) -> Vec<Expr> {
        let mut all = Vec::new();
        while let Some(expr) = self.maybe_expr(parts) {
            all.push(expr);
        }
        all
    }

    /// A `weight`, an `additive` or a `mask`.
    pub(super) fn layer_style(&mut self, body: Node, layer: &mut Layer) {
        if layer.is_first {
            return self.error(
                keyword(body),
                "the `machine` lies under every layer, and always shows whole",
                "put this in a `layer`",
            );
        }
        let parts = &mut Cursor::new(body);
        let style = &mut layer.style;
        match body.kind() {
            Kind::layer_weight => {
                let weight = self.next_expr(parts);
                self.once(&mut style.weight, weight, body);
            }
            Kind::additive => {
                let reference = self.maybe_name(parts);
                self.once(&mut style.additive, reference, body);
            }
            _ => {
                let mask = Mask {
                    joints: self.joints(parts),
                    except: self.joints(parts),
                };
                self.once(&mut style.mask, mask, body);
            }
        }
    }

    fn joints(&mut self, parts: &mut Cursor) -> Vec<Path> {
        match parts.take(Kind::joints) {
            Some(list) => self.each(&mut Cursor::new(list), Kind::string, Self::path),
            None => Vec::new(),
        }
    }
}
