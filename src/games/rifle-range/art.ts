// Made by `npm run assets` from assets/art/rifle-range. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "rifle-range", index, width, height });

const shared0 = picture(94, 44, 33);
const shared1 = picture(95, 44, 33);
const shared2 = picture(96, 32, 28);
const shared3 = picture(97, 32, 28);
const shared4 = picture(14, 35, 35);
const shared5 = picture(121, 35, 35);
const shared6 = picture(122, 35, 35);
const shared7 = picture(123, 35, 35);
const shared8 = picture(126, 35, 35);
const shared9 = picture(127, 35, 35);
const shared10 = picture(128, 35, 35);
const shared11 = picture(147, 25, 25);
const shared12 = picture(148, 25, 25);
const shared13 = picture(149, 25, 25);
const shared14 = picture(150, 25, 25);
const shared15 = picture(151, 25, 25);
const shared16 = picture(152, 25, 25);
const shared17 = picture(153, 25, 25);
const shared18 = picture(154, 25, 25);
const shared19 = picture(155, 25, 25);
const shared20 = picture(156, 25, 25);
const shared21 = picture(157, 25, 25);
const shared22 = picture(158, 25, 25);
const shared23 = picture(159, 25, 25);
const shared24 = picture(160, 25, 25);
const shared25 = picture(161, 25, 25);
const shared26 = picture(162, 25, 25);
const shared27 = picture(163, 31, 31);
const shared28 = picture(164, 31, 31);
const shared29 = picture(165, 31, 31);
const shared30 = picture(166, 23, 29);
const shared31 = picture(167, 23, 29);
const shared32 = picture(168, 23, 29);
const shared33 = picture(169, 23, 29);
const shared34 = picture(170, 23, 29);
const shared35 = picture(173, 15, 29);
const shared36 = picture(174, 15, 29);
const shared37 = picture(178, 23, 27);
const shared38 = picture(181, 23, 27);
const shared39 = picture(180, 23, 27);
const shared40 = picture(182, 23, 27);
const shared41 = picture(185, 25, 25);
const shared42 = picture(186, 47, 41);
const shared43 = picture(187, 47, 41);
const shared44 = picture(188, 47, 41);
const shared45 = picture(200, 27, 19);
const shared46 = picture(199, 27, 19);
const shared47 = picture(201, 27, 19);
const shared48 = picture(202, 27, 19);
const shared49 = picture(203, 17, 21);
const shared50 = picture(204, 17, 21);
const shared51 = picture(207, 23, 25);
const shared52 = picture(208, 23, 25);
const shared53 = picture(211, 33, 25);
const shared54 = picture(212, 33, 25);
const shared55 = picture(213, 33, 31);
const shared56 = picture(214, 33, 31);
const shared57 = picture(215, 23, 23);
const shared58 = picture(216, 23, 23);
const shared59 = picture(217, 23, 23);
const shared60 = picture(218, 23, 23);
const shared61 = picture(219, 23, 23);
const shared62 = picture(220, 23, 23);
const shared63 = picture(221, 23, 23);
const shared64 = picture(222, 23, 23);
const shared65 = picture(223, 23, 23);
const shared66 = picture(224, 23, 23);
const shared67 = picture(225, 23, 23);
const shared68 = picture(226, 23, 23);
const shared69 = picture(227, 23, 23);
const shared70 = picture(228, 21, 27);
const shared71 = picture(229, 21, 27);
const shared72 = picture(230, 43, 55);
const shared73 = picture(231, 43, 55);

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
          [
            shared4,
          ],
          [
            shared4,
          ],
        ],
        fall: [
          [
            shared5,
            shared6,
            shared7,
          ],
          [
            shared5,
            shared6,
            shared7,
          ],
        ],
        rise: [
          picture(124, 35, 35),
          picture(125, 35, 35),
        ],
      },
      turner: {
        poses: [
          [
            shared4,
          ],
          [
            shared4,
          ],
        ],
        fall: [
          [
            shared8,
            shared9,
            shared8,
            shared10,
            shared8,
          ],
          [
            shared8,
            shared9,
            shared8,
            shared10,
            shared8,
          ],
        ],
        rise: [
          shared8,
          shared10,
        ],
      },
      duck: {
        poses: [
          [
            picture(129, 27, 23),
          ],
          [
            picture(130, 27, 23),
          ],
        ],
        fall: [
          [
            picture(131, 27, 23),
            picture(132, 27, 23),
            picture(133, 27, 23),
          ],
          [
            picture(134, 27, 23),
            picture(135, 27, 23),
            picture(136, 27, 23),
          ],
        ],
        rise: [
        ],
      },
      duckling: {
        poses: [
          [
            picture(137, 19, 17),
          ],
          [
            picture(138, 19, 17),
          ],
        ],
        fall: [
          [
            picture(139, 19, 17),
            picture(140, 19, 17),
            picture(141, 19, 17),
          ],
          [
            picture(142, 19, 17),
            picture(143, 19, 17),
            picture(144, 19, 17),
          ],
        ],
        rise: [
        ],
      },
      knight: {
        poses: [
          [
            picture(145, 27, 23),
          ],
          [
            picture(146, 27, 23),
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      pipe: {
        poses: [
          [
            shared11,
            shared12,
            shared13,
            shared14,
            shared15,
            shared16,
            shared17,
            shared18,
            shared19,
            shared20,
            shared21,
            shared22,
            shared23,
            shared24,
            shared25,
            shared26,
          ],
          [
            shared11,
            shared12,
            shared13,
            shared14,
            shared15,
            shared16,
            shared17,
            shared18,
            shared19,
            shared20,
            shared21,
            shared22,
            shared23,
            shared24,
            shared25,
            shared26,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      bell: {
        poses: [
          [
            shared27,
          ],
          [
            shared27,
          ],
        ],
        fall: [
          [
            shared28,
            shared29,
            shared28,
            shared29,
          ],
          [
            shared28,
            shared29,
            shared28,
            shared29,
          ],
        ],
        rise: [
        ],
      },
      gopher: {
        poses: [
          [
            shared30,
            shared31,
          ],
          [
            shared30,
            shared31,
          ],
        ],
        fall: [
          [
            shared32,
            shared32,
            shared32,
            shared33,
            shared34,
          ],
          [
            shared32,
            shared32,
            shared32,
            shared33,
            shared34,
          ],
        ],
        rise: [
          picture(171, 23, 29),
          picture(172, 23, 29),
        ],
      },
      bottle: {
        poses: [
          [
            shared35,
          ],
          [
            shared35,
          ],
        ],
        fall: [
          [
            shared36,
          ],
          [
            shared36,
          ],
        ],
        rise: [
          picture(175, 15, 29),
          picture(176, 15, 29),
        ],
      },
      hen: {
        poses: [
          [
            picture(177, 23, 27),
            shared37,
          ],
          [
            picture(179, 23, 27),
            shared39,
          ],
        ],
        fall: [
          [
            shared38,
            shared37,
            shared38,
            shared37,
            shared38,
          ],
          [
            shared40,
            shared39,
            shared40,
            shared39,
            shared40,
          ],
        ],
        rise: [
          picture(183, 23, 27),
          picture(184, 23, 27),
        ],
      },
      barrel: {
        poses: [
          [
            shared41,
          ],
          [
            shared41,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      bruno: {
        poses: [
          [
            shared42,
            shared43,
          ],
          [
            shared42,
            shared43,
          ],
        ],
        fall: [
          [
            shared44,
          ],
          [
            shared44,
          ],
        ],
        rise: [
        ],
      },
      thief: {
        poses: [
          [
            picture(189, 33, 27),
            picture(190, 33, 27),
            picture(191, 33, 27),
            picture(192, 33, 27),
          ],
          [
            picture(193, 33, 27),
            picture(194, 33, 27),
            picture(195, 33, 27),
            picture(196, 33, 27),
          ],
        ],
        fall: [
          [
            picture(197, 33, 27),
          ],
          [
            picture(198, 33, 27),
          ],
        ],
        rise: [
        ],
      },
      bat: {
        poses: [
          [
            shared46,
            shared45,
            shared47,
            shared45,
          ],
          [
            shared46,
            shared45,
            shared47,
            shared45,
          ],
        ],
        fall: [
          [
            shared48,
          ],
          [
            shared48,
          ],
        ],
        rise: [
        ],
      },
      gem: {
        poses: [
          [
            shared49,
            shared50,
          ],
          [
            shared49,
            shared50,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
          picture(205, 17, 21),
          picture(206, 17, 21),
        ],
      },
      dynamite: {
        poses: [
          [
            shared51,
            shared52,
          ],
          [
            shared51,
            shared52,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      engine: {
        poses: [
          [
            picture(209, 35, 33),
          ],
          [
            picture(210, 35, 33),
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      goldCart: {
        poses: [
          [
            shared53,
          ],
          [
            shared53,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      emptyCart: {
        poses: [
          [
            shared54,
          ],
          [
            shared54,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      henCart: {
        poses: [
          [
            shared55,
          ],
          [
            shared55,
          ],
        ],
        fall: [
          [
            shared56,
          ],
          [
            shared56,
          ],
        ],
        rise: [
        ],
      },
      letter: {
        poses: [
          [
            shared57,
            shared58,
            shared59,
            shared60,
            shared61,
            shared62,
            shared63,
            shared64,
            shared65,
            shared66,
          ],
          [
            shared57,
            shared58,
            shared59,
            shared60,
            shared61,
            shared62,
            shared63,
            shared64,
            shared65,
            shared66,
          ],
        ],
        fall: [
          [
            shared67,
            shared68,
            shared69,
          ],
          [
            shared67,
            shared68,
            shared69,
          ],
        ],
        rise: [
        ],
      },
      balloon: {
        poses: [
          [
            shared70,
            shared71,
          ],
          [
            shared70,
            shared71,
          ],
        ],
        fall: [
          [
          ],
          [
          ],
        ],
        rise: [
        ],
      },
      tusky: {
        poses: [
          [
            shared72,
          ],
          [
            shared72,
          ],
        ],
        fall: [
          [
            shared73,
          ],
          [
            shared73,
          ],
        ],
        rise: [
        ],
      },
    },
    turnerEdge: picture(232, 35, 35),
    rounds: {
      live: picture(233, 5, 12),
      spent: picture(234, 5, 12),
    },
    sightLine: picture(235, 1, 136),
    stars: {
      big: picture(236, 25, 23),
      noBig: picture(237, 25, 23),
      small: picture(238, 9, 9),
      noSmall: picture(239, 9, 9),
    },
    hearts: {
      big: picture(240, 23, 21),
      noBig: picture(241, 23, 21),
      small: picture(242, 7, 7),
      noSmall: picture(243, 7, 7),
    },
    bulb: picture(244, 8, 8),
    laugh: [
      picture(245, 47, 41),
      picture(246, 47, 41),
    ],
    trophy: picture(247, 45, 46),
    championPicture: picture(248, 120, 80),
  },
});
