// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "rifle-range", index, width, height });

const shared0 = picture(94, 44, 33);
const shared1 = picture(95, 44, 33);
const shared2 = picture(96, 32, 28);
const shared3 = picture(97, 32, 28);
const shared4 = picture(14, 35, 35);
const shared5 = picture(126, 35, 35);
const shared6 = picture(128, 35, 35);
const shared7 = picture(155, 31, 31);
const shared8 = picture(156, 31, 31);
const shared9 = picture(159, 23, 29);
const shared10 = picture(169, 23, 27);
const shared11 = picture(170, 23, 27);
const shared12 = picture(183, 27, 19);

/** The pictures of assets/generated/sheets/rifle-range.sheet. */
export const ART = frozen({
  range: {
    horizon: picture(0, 320, 74),
    boards: picture(1, 320, 30),
    bigCactus: picture(2, 24, 30),
    cactus: picture(3, 12, 15),
    patches: [
      picture(4, 44, 18),
      picture(5, 44, 18),
      picture(6, 44, 18),
      picture(7, 44, 18),
    ],
  },
  rifle: picture(8, 11, 36),
  kick: [
    picture(9, 11, 36),
    picture(10, 11, 36),
    picture(11, 11, 36),
  ],
  flash: picture(12, 13, 9),
  bullet: picture(13, 5, 9),
  target: shared4,
  hole: picture(15, 5, 5),
  puff: [
    picture(16, 23, 19),
    picture(17, 30, 25),
    picture(18, 32, 25),
    picture(19, 33, 26),
  ],
  bursts: {
    spark: [
      picture(20, 11, 11),
      picture(21, 17, 17),
      picture(22, 17, 17),
    ],
    dust: [
      picture(23, 9, 9),
      picture(24, 9, 9),
    ],
    white: [
      picture(25, 21, 21),
      picture(26, 29, 29),
      picture(27, 35, 35),
      picture(28, 37, 37),
    ],
    green: [
      picture(29, 21, 21),
      picture(30, 29, 29),
      picture(31, 35, 35),
      picture(32, 37, 37),
    ],
    aqua: [
      picture(33, 21, 21),
      picture(34, 29, 29),
      picture(35, 35, 35),
      picture(36, 37, 37),
    ],
    gold: [
      picture(37, 21, 21),
      picture(38, 29, 29),
      picture(39, 35, 35),
      picture(40, 37, 37),
    ],
    pink: [
      picture(41, 21, 21),
      picture(42, 29, 29),
      picture(43, 35, 35),
      picture(44, 37, 37),
    ],
    blast: [
      picture(45, 27, 27),
      picture(46, 47, 47),
      picture(47, 47, 47),
    ],
    peal: [
      picture(48, 25, 17),
      picture(49, 35, 17),
      picture(50, 43, 17),
    ],
    lostHelmet: [
      picture(51, 27, 35),
      picture(52, 27, 35),
      picture(53, 27, 35),
      picture(54, 27, 35),
    ],
  },
  points: {
    varmit: picture(55, 18, 14),
    white: picture(56, 18, 14),
    red: picture(57, 17, 14),
    yellow: picture(58, 17, 14),
    bullseye: picture(59, 84, 14),
  },
  tally: {
    bullet: picture(60, 4, 7),
    target: picture(61, 8, 7),
  },
  bigVarmit: [
    [
      [
        picture(62, 44, 27),
        picture(63, 44, 27),
        picture(64, 44, 27),
        picture(65, 44, 27),
      ],
      [
        picture(66, 44, 27),
        picture(67, 44, 27),
        picture(68, 44, 27),
        picture(69, 44, 27),
      ],
    ],
    [
      [
        picture(70, 44, 27),
        picture(71, 44, 27),
        picture(72, 44, 27),
        picture(73, 44, 27),
      ],
      [
        picture(74, 44, 27),
        picture(75, 44, 27),
        picture(76, 44, 27),
        picture(77, 44, 27),
      ],
    ],
  ],
  smallVarmit: [
    [
      [
        picture(78, 32, 22),
        picture(79, 32, 22),
        picture(80, 32, 22),
        picture(81, 32, 22),
      ],
      [
        picture(82, 32, 22),
        picture(83, 32, 22),
        picture(84, 32, 22),
        picture(85, 32, 22),
      ],
    ],
    [
      [
        picture(86, 32, 22),
        picture(87, 32, 22),
        picture(88, 32, 22),
        picture(89, 32, 22),
      ],
      [
        picture(90, 32, 22),
        picture(91, 32, 22),
        picture(92, 32, 22),
        picture(93, 32, 22),
      ],
    ],
  ],
  dazed: {
    big: [
      shared0,
      shared1,
      shared0,
      shared1,
      shared0,
      shared1,
    ],
    small: [
      shared2,
      shared3,
      shared2,
      shared3,
      shared2,
      shared3,
    ],
  },
  banner: picture(98, 176, 48),
  icon: picture(99, 28, 28),
  cover: picture(100, 120, 80),
  medalPicture: picture(101, 120, 80),
  missedPicture: picture(102, 120, 80),
  gallery: {
    scenes: [
      {
        strips: [
          picture(103, 160, 48),
          picture(104, 32, 96),
          picture(105, 40, 42),
        ],
        prop: picture(106, 23, 23),
      },
      {
        strips: [
          picture(107, 160, 48),
          picture(108, 64, 96),
          picture(109, 40, 42),
        ],
        prop: picture(110, 59, 38),
      },
      {
        strips: [
          picture(111, 160, 48),
          picture(112, 64, 96),
          picture(113, 40, 42),
        ],
        prop: picture(114, 47, 11),
      },
      {
        strips: [
          picture(115, 160, 48),
          picture(116, 32, 96),
          picture(117, 40, 42),
        ],
        prop: picture(118, 19, 19),
      },
    ],
    wheel: picture(119, 85, 85),
    ammunitionBox: picture(120, 31, 21),
    figures: {
      target: {
        poses: [
          shared4,
        ],
        fall: [
          picture(121, 35, 35),
          picture(122, 35, 35),
          picture(123, 35, 35),
        ],
        rise: [
          picture(124, 35, 35),
          picture(125, 35, 35),
        ],
      },
      turner: {
        poses: [
          shared4,
        ],
        fall: [
          shared5,
          picture(127, 35, 35),
          shared5,
          shared6,
          shared5,
        ],
        rise: [
          shared5,
          shared6,
        ],
      },
      duck: {
        poses: [
          picture(129, 27, 23),
        ],
        fall: [
          picture(130, 27, 23),
          picture(131, 27, 23),
          picture(132, 27, 23),
        ],
        rise: [
        ],
      },
      duckling: {
        poses: [
          picture(133, 19, 17),
        ],
        fall: [
          picture(134, 19, 17),
          picture(135, 19, 17),
          picture(136, 19, 17),
        ],
        rise: [
        ],
      },
      knight: {
        poses: [
          picture(137, 27, 23),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      pipe: {
        poses: [
          picture(138, 25, 25),
          picture(139, 25, 25),
          picture(140, 25, 25),
          picture(141, 25, 25),
          picture(142, 25, 25),
          picture(143, 25, 25),
          picture(144, 25, 25),
          picture(145, 25, 25),
          picture(146, 25, 25),
          picture(147, 25, 25),
          picture(148, 25, 25),
          picture(149, 25, 25),
          picture(150, 25, 25),
          picture(151, 25, 25),
          picture(152, 25, 25),
          picture(153, 25, 25),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      bell: {
        poses: [
          picture(154, 31, 31),
        ],
        fall: [
          shared7,
          shared8,
          shared7,
          shared8,
        ],
        rise: [
        ],
      },
      gopher: {
        poses: [
          picture(157, 23, 29),
          picture(158, 23, 29),
        ],
        fall: [
          shared9,
          shared9,
          shared9,
          picture(160, 23, 29),
          picture(161, 23, 29),
        ],
        rise: [
          picture(162, 23, 29),
          picture(163, 23, 29),
        ],
      },
      bottle: {
        poses: [
          picture(164, 15, 29),
        ],
        fall: [
          picture(165, 15, 29),
        ],
        rise: [
          picture(166, 15, 29),
          picture(167, 15, 29),
        ],
      },
      hen: {
        poses: [
          picture(168, 23, 27),
          shared10,
        ],
        fall: [
          shared11,
          shared10,
          shared11,
          shared10,
          shared11,
        ],
        rise: [
          picture(171, 23, 27),
          picture(172, 23, 27),
        ],
      },
      barrel: {
        poses: [
          picture(173, 25, 25),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      bruno: {
        poses: [
          picture(174, 47, 41),
          picture(175, 47, 41),
        ],
        fall: [
          picture(176, 47, 41),
        ],
        rise: [
        ],
      },
      thief: {
        poses: [
          picture(177, 33, 27),
          picture(178, 33, 27),
          picture(179, 33, 27),
          picture(180, 33, 27),
        ],
        fall: [
          picture(181, 33, 27),
        ],
        rise: [
        ],
      },
      bat: {
        poses: [
          picture(182, 27, 19),
          shared12,
          picture(184, 27, 19),
          shared12,
        ],
        fall: [
          picture(185, 27, 19),
        ],
        rise: [
        ],
      },
      gem: {
        poses: [
          picture(186, 17, 21),
          picture(187, 17, 21),
        ],
        fall: [
        ],
        rise: [
          picture(188, 17, 21),
          picture(189, 17, 21),
        ],
      },
      dynamite: {
        poses: [
          picture(190, 23, 25),
          picture(191, 23, 25),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      engine: {
        poses: [
          picture(192, 35, 33),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      goldCart: {
        poses: [
          picture(193, 33, 25),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      emptyCart: {
        poses: [
          picture(194, 33, 25),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      henCart: {
        poses: [
          picture(195, 33, 31),
        ],
        fall: [
          picture(196, 33, 31),
        ],
        rise: [
        ],
      },
      letter: {
        poses: [
          picture(197, 23, 23),
          picture(198, 23, 23),
          picture(199, 23, 23),
          picture(200, 23, 23),
          picture(201, 23, 23),
          picture(202, 23, 23),
          picture(203, 23, 23),
          picture(204, 23, 23),
          picture(205, 23, 23),
          picture(206, 23, 23),
        ],
        fall: [
          picture(207, 23, 23),
          picture(208, 23, 23),
          picture(209, 23, 23),
        ],
        rise: [
        ],
      },
      balloon: {
        poses: [
          picture(210, 21, 27),
          picture(211, 21, 27),
        ],
        fall: [
        ],
        rise: [
        ],
      },
      tusky: {
        poses: [
          picture(212, 43, 55),
        ],
        fall: [
          picture(213, 43, 55),
        ],
        rise: [
        ],
      },
    },
    ladenThief: [
      picture(214, 33, 27),
      picture(215, 33, 27),
      picture(216, 33, 27),
      picture(217, 33, 27),
    ],
    turnerEdge: picture(218, 35, 35),
    rounds: {
      live: picture(219, 5, 12),
      spent: picture(220, 5, 12),
    },
    sightLine: picture(221, 1, 136),
    stars: {
      big: picture(222, 25, 23),
      noBig: picture(223, 25, 23),
      small: picture(224, 9, 9),
      noSmall: picture(225, 9, 9),
    },
    hearts: {
      big: picture(226, 23, 21),
      noBig: picture(227, 23, 21),
      small: picture(228, 7, 7),
      noSmall: picture(229, 7, 7),
    },
    bulb: picture(230, 8, 8),
    laugh: [
      picture(231, 47, 41),
      picture(232, 47, 41),
    ],
    trophy: picture(233, 45, 46),
    championPicture: picture(234, 120, 80),
  },
});
