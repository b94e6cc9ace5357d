//! What has been found out about a type or an attribute by looking at all that is inside it.
//!
//! Through aliases, a short text can hold one value exponentially often, or be a chain in which
//! each value holds all the earlier ones. If every level keeps its answer, both take linear time.

use std::any::Any;
use std::sync::{Mutex, MutexGuard, PoisonError};

use once_cell::race::OnceBox;

/// Pairs of a question and its answer. Most values are never asked, so the list is made late, and
/// until then takes the room of one pointer.
#[derive(Default)]
pub(super) struct Answers(OnceBox<Mutex<Pairs>>);

type Pairs = Vec<Box<dyn Any + Send>>;

impl Answers {
    pub fn get_or<Q, A>(&self, question: Q, find: impl FnOnce() -> A) -> A
    where
        Q: PartialEq + Send + 'static,
        A: Clone + Send + 'static,
    {
        if let Some(known) = self.get(&question) {
            return known;
        }
        // No lock is held meanwhile. If two threads ask at once, both find the same.
        let answer = crate::with_stack(find);
        let mut pairs = self.pairs();
        // Nearly every value is asked only one question, and a list would make room for four.
        pairs.reserve_exact(1);
        pairs.push(Box::new((question, answer.clone())));
        answer
    }

    fn get<Q: PartialEq + 'static, A: Clone + 'static>(&self, question: &Q) -> Option<A> {
        let pairs = self.pairs();
        let mut alike = pairs.iter().filter_map(|pair| pair.downcast_ref::<(Q, A)>());
        alike.find(|(asked, _)| asked == question).map(|(_, answer)| answer.clone())
    }

    fn pairs(&self) -> MutexGuard<'_, Pairs> {
        self.0.get_or_init(Box::default).lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use crate::{Type, TypeKind};

    fn depth(ty: &Type, visits: &Cell<usize>) -> usize {
        ty.remembered("depth", || {
            visits.set(visits.get() + 1);
            let TypeKind::Tuple(members) = ty.kind() else { return 0 };
            1 + members.iter().map(|member| depth(member, visits)).max().unwrap_or(0)
        })
    }

    #[test]
    fn each_level_of_a_chain_is_asked_once() {
        let wrap = |ty: &Type| Some(Type::new(TypeKind::Tuple(vec![ty.clone(), ty.clone()])));
        let chain: Vec<_> = std::iter::successors(Some(Type::index()), wrap).take(20_000).collect();
        let visits = Cell::new(0);
        assert!(chain.iter().rev().map(|ty| depth(ty, &visits)).eq((0..20_000).rev()));
        assert_eq!(visits.get(), 20_000);
    }

    #[test]
    fn each_question_has_its_own_answer() {
        let ty = Type::index();
        let asked = [("a", 1), ("b", 2), ("a", 3)];
        assert_eq!(asked.map(|(question, new)| ty.remembered(question, || new)), [1, 2, 1]);
    }
}
