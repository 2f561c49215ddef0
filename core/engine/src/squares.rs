//! Reading a board in the inner loops.

use jadoube_rules::raw::{self, Board, Move};
use jadoube_rules::{BitBoard, Color, File, Role, Square};

/// The role on an occupied square. Unlike `Board::piece_on`, it has no branch to mispredict.
#[inline(always)]
pub fn role_on(board: &Board, square: Square) -> Role {
    let bit = |roles: [Role; 2]| usize::from((board.pieces(roles[0]) | board.pieces(roles[1])).has(square));
    let odd = board.pieces(Role::Knight) | board.pieces(Role::Rook) | board.pieces(Role::King);
    let index = usize::from(odd.has(square))
        + 2 * bit([Role::Bishop, Role::Rook])
        + 4 * bit([Role::Queen, Role::King]);
    Role::ALL[index.min(Role::NUM - 1)]
}

/// The squares from which the mover's piece of that role would attack the other king.
#[inline(always)]
pub fn checking_squares(board: &Board, role: Role) -> BitBoard {
    let them = !board.side_to_move();
    let (king, occupied) = (board.king(them), board.occupied());
    match role {
        Role::Pawn => raw::get_pawn_attacks(king, them),
        Role::Knight => raw::get_knight_moves(king),
        Role::Bishop => raw::get_bishop_moves(king, occupied),
        Role::Rook => raw::get_rook_moves(king, occupied),
        Role::Queen => raw::get_bishop_moves(king, occupied) | raw::get_rook_moves(king, occupied),
        Role::King => BitBoard::EMPTY,
    }
}

/// The squares that the side which is not to move attacks.
pub fn attacked_squares(board: &Board) -> BitBoard {
    let (them, occupied) = (!board.side_to_move(), board.occupied());
    let [pawns, knights, bishops, rooks, queens, _] = Role::ALL.map(|role| board.colored_pieces(them, role));
    let beside = BitBoard((pawns - File::A.bitboard()).0 >> 1 | (pawns - File::H.bitboard()).0 << 1);
    let mut all = BitBoard(if them == Color::White { beside.0 << 8 } else { beside.0 >> 8 });
    knights.into_iter().for_each(|square| all |= raw::get_knight_moves(square));
    (bishops | queens).into_iter().for_each(|square| all |= raw::get_bishop_moves(square, occupied));
    (rooks | queens).into_iter().for_each(|square| all |= raw::get_rook_moves(square, occupied));
    all | raw::get_king_moves(board.king(them))
}

/// Whether the piece that moves gives check itself.
pub fn checks_directly(board: &Board, played: Move) -> bool {
    checking_squares(board, role_on(board, played.from)).has(played.to)
}

#[test]
fn it_names_every_role() {
    let board = Board::default();
    assert!(
        board.occupied().into_iter().all(|square| Some(role_on(&board, square)) == board.piece_on(square))
    );
}
