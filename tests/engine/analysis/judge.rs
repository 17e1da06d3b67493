//! Other programs' paths.

use wayfield::{
    Cell, Rules,
    analysis::{Offence, judge},
    grid::{Footprint, Moves},
    search::Control,
};

use super::case::{cases, drawn, planner};
use crate::oracle::assert_close;

#[test]
fn a_random_walk_is_judged_as_the_oracle_would() {
    for mut case in cases(600, 10) {
        let mut cells = vec![case.query.start];
        for _ in 0..case.rng.usize(..10) {
            let last = *cells.last().unwrap();
            let legal =
                case.rng.choice(case.oracle.neighbours(last).collect::<Vec<_>>()).map(|(next, _)| next);
            let stray = Cell::new(last.x + case.rng.u32(..3), last.y + case.rng.u32(..2));
            cells.push(legal.filter(|_| case.rng.u8(..8) > 0).unwrap_or(stray));
        }
        let points: Vec<_> = cells.iter().map(|cell| [cell.x.into(), cell.y.into()]).collect();
        let verdict = judge(&case.planner, &points, &Control::default()).unwrap();

        let is_legal =
            |index: usize| case.oracle.is_open(cells[0]) && case.oracle.price(&cells[..=index]).is_some();
        let first_illegal = (0..cells.len()).find(|&index| !is_legal(index));
        assert_eq!(verdict.illegal.map(|step| step.index), first_illegal, "{cells:?}: {}", case.name);
        assert_eq!(verdict.walked.points.len(), first_illegal.unwrap_or(cells.len()));
        if first_illegal.is_some() {
            assert!(verdict.cost().is_none() && !verdict.passes());
            continue;
        }
        let (cost, best) =
            (case.oracle.price(&cells).unwrap(), case.oracle.best(cells[0], &cells[cells.len() - 1..]));
        assert_close(verdict.cost().unwrap(), cost, &case.name);
        assert_close(verdict.best.cost().unwrap(), best, &case.name);
        assert_eq!(verdict.passes(), cost <= best * (1.0 + 1e-9), "{}", case.name);
    }
}

#[test]
fn each_offence_is_named() {
    let (four, eight) = (Rules::default(), Rules { moves: Moves::Eight, ..Rules::default() });
    let wide = Rules { footprint: Footprint::Square(2), ..four };
    let offences = [
        (four, [[0, 0], [-1, 0]], Offence::Outside),
        (four, [[2, 0], [3, 0]], Offence::Outside),
        (four, [[1, 1], [2, 1]], Offence::Blocked),
        (wide, [[0, 0], [1, 0]], Offence::TooWide),
        (four, [[0, 0], [0, 0]], Offence::Repeated),
        (eight, [[0, 0], [2, 0]], Offence::Jump),
        (four, [[0, 0], [1, 1]], Offence::Diagonal),
        (eight, [[1, 1], [2, 0]], Offence::Corner),
    ];
    for (rules, points, offence) in offences {
        let verdict = judge(&planner(&drawn(&["...", "..#"], rules)), &points, &Control::default()).unwrap();
        let step = verdict.illegal.unwrap();
        assert_eq!((step.index, [step.from, step.to], step.offence), (1, points, offence));
    }
}

#[test]
fn an_illegal_path_is_still_shown_the_best_between_its_ends() {
    let planner = planner(&drawn(&[".#.", "..."], Rules::default()));
    let verdict = judge(&planner, &[[0, 0], [1, 0], [2, 0]], &Control::default()).unwrap();
    assert_eq!(
        verdict.illegal.unwrap().to_string(),
        "step 1, from 0,0 to 1,0, is illegal: the cell is blocked"
    );
    assert_eq!(verdict.best.cost(), Some(4.0));
    assert!(!judge(&planner, &[], &Control::default()).unwrap().passes());
}
