//! Which required properties a builder has been given, in its type.
//!
//! The state is a list of nested pairs with one entry per required property. A setter names its entry with an
//! associated type, so the code emitted for a struct grows with its required properties and not with their square.

/// A required property that has not been set.
pub enum Missing {}

/// A required property that has been set.
pub enum Given {}

macro_rules! states {
    ($first:ident $($name:ident $previous:ident)*) => {
        pub trait State {
            type $first;
            $(type $name;)*
        }

        impl State for () {
            type $first = ();
            $(type $name = ();)*
        }

        impl<Head, Tail: State> State for (Head, Tail) {
            type $first = (Given, Tail);
            $(type $name = (Head, Tail::$previous);)*
        }
    };
}

states! {
    With0 With1 With0 With2 With1 With3 With2 With4 With3 With5 With4 With6 With5 With7 With6 With8 With7
    With9 With8 With10 With9 With11 With10 With12 With11 With13 With12 With14 With13 With15 With14 With16 With15
    With17 With16 With18 With17 With19 With18 With20 With19 With21 With20 With22 With21 With23 With22 With24 With23
    With25 With24 With26 With25 With27 With26 With28 With27 With29 With28 With30 With29 With31 With30 With32 With31
    With33 With32 With34 With33 With35 With34 With36 With35 With37 With36 With38 With37 With39 With38 With40 With39
    With41 With40 With42 With41 With43 With42 With44 With43 With45 With44 With46 With45 With47 With46 With48 With47
    With49 With48 With50 With49 With51 With50 With52 With51 With53 With52 With54 With53 With55 With54 With56 With55
    With57 With56 With58 With57 With59 With58 With60 With59 With61 With60 With62 With61 With63 With62
}
