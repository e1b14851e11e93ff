//! Which required properties a builder has been given, in its type.
//!
//! The state is a list of nested pairs, one for each required property up to the last that is set. A setter names its
//! entry with an associated type, so the code emitted for a struct grows with its required properties and not with
//! their square.

use super::builder::{Builder, Steps};

/// A required property that has not been set.
pub enum Missing {}

/// A required property that has been set.
pub enum Given {}

/// Nothing from here on has been set.
pub enum Fresh {}

/// Everything has been set.
pub enum Complete {}

/// A builder with the state `S` has all that this struct requires.
#[diagnostic::on_unimplemented(message = "`{Self}` has no builder", note = "only `#[derive(PulumiArgs)]` gives one")]
pub trait Finished<S> {}

pub trait Resume {
    fn resume(steps: Steps) -> Self;
}

macro_rules! states {
    ($($with:ident $has:ident $earlier_with:ident $earlier_has:ident;)*) => {
        pub trait State {
            type With0;
            type Has0;
            $(type $with; type $has;)*
        }

        impl State for Fresh {
            type With0 = (Given, Self);
            type Has0 = Missing;
            $(type $with = (Missing, Self::$earlier_with); type $has = Missing;)*
        }

        impl State for Complete {
            type With0 = Self;
            type Has0 = Given;
            $(type $with = Self; type $has = Given;)*
        }

        impl<Head, Tail: State> State for (Head, Tail) {
            type With0 = (Given, Tail);
            type Has0 = Head;
            $(type $with = (Head, Tail::$earlier_with); type $has = Tail::$earlier_has;)*
        }

        /// A builder, and what it becomes with each required property.
        pub trait Building: Resume {
            type With0: Resume;
            $(type $with: Resume;)*
        }

        impl<A, S: State> Building for Builder<A, S> {
            type With0 = Builder<A, S::With0>;
            $(type $with = Builder<A, S::$with>;)*
        }
    };
}

states! {
    With1 Has1 With0 Has0; With2 Has2 With1 Has1; With3 Has3 With2 Has2; With4 Has4 With3 Has3;
    With5 Has5 With4 Has4; With6 Has6 With5 Has5; With7 Has7 With6 Has6; With8 Has8 With7 Has7;
    With9 Has9 With8 Has8; With10 Has10 With9 Has9; With11 Has11 With10 Has10; With12 Has12 With11 Has11;
    With13 Has13 With12 Has12; With14 Has14 With13 Has13; With15 Has15 With14 Has14; With16 Has16 With15 Has15;
    With17 Has17 With16 Has16; With18 Has18 With17 Has17; With19 Has19 With18 Has18; With20 Has20 With19 Has19;
    With21 Has21 With20 Has20; With22 Has22 With21 Has21; With23 Has23 With22 Has22; With24 Has24 With23 Has23;
    With25 Has25 With24 Has24; With26 Has26 With25 Has25; With27 Has27 With26 Has26; With28 Has28 With27 Has27;
    With29 Has29 With28 Has28; With30 Has30 With29 Has29; With31 Has31 With30 Has30; With32 Has32 With31 Has31;
    With33 Has33 With32 Has32; With34 Has34 With33 Has33; With35 Has35 With34 Has34; With36 Has36 With35 Has35;
    With37 Has37 With36 Has36; With38 Has38 With37 Has37; With39 Has39 With38 Has38; With40 Has40 With39 Has39;
    With41 Has41 With40 Has40; With42 Has42 With41 Has41; With43 Has43 With42 Has42; With44 Has44 With43 Has43;
    With45 Has45 With44 Has44; With46 Has46 With45 Has45; With47 Has47 With46 Has46; With48 Has48 With47 Has47;
    With49 Has49 With48 Has48; With50 Has50 With49 Has49; With51 Has51 With50 Has50; With52 Has52 With51 Has51;
    With53 Has53 With52 Has52; With54 Has54 With53 Has53; With55 Has55 With54 Has54; With56 Has56 With55 Has55;
    With57 Has57 With56 Has56; With58 Has58 With57 Has57; With59 Has59 With58 Has58; With60 Has60 With59 Has59;
    With61 Has61 With60 Has60; With62 Has62 With61 Has61; With63 Has63 With62 Has62;
}
