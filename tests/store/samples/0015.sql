BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE answers (
	player_id INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	given TEXT, 
	is_closed BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (player_id, question), 
	CONSTRAINT fk_answers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "answers" VALUES(1,'guess','same',0,'2027-01-01 10:07:46.863649');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2027-01-01 10:07:47.318575');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2027-01-01 10:07:47.318587');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2027-01-01 10:07:47.318589');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2027-01-01 10:07:47.303474');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2027-01-01 10:07:47.318591');
INSERT INTO "answers" VALUES(10,'answer_1','3/8',0,'2027-01-01 10:07:47.691261');
INSERT INTO "answers" VALUES(10,'answer_2','1/6',0,'2027-01-01 10:07:47.691268');
INSERT INTO "answers" VALUES(10,'answer_3','75%',0,'2027-01-01 10:07:47.691270');
INSERT INTO "answers" VALUES(10,'explanation','Count them.',0,'2027-01-01 10:07:47.691272');
INSERT INTO "answers" VALUES(10,'fake_flips','HHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHT',0,'2027-01-01 10:07:47.672796');
INSERT INTO "answers" VALUES(10,'real_flips','HTTTHHHTHT',0,'2027-01-01 10:07:47.679403');
INSERT INTO "answers" VALUES(10,'shown/run_guess',NULL,1,'2027-01-01 10:07:47.684584');
INSERT INTO "answers" VALUES(11,'answer_1','3/8',0,'2027-01-01 10:07:47.815754');
INSERT INTO "answers" VALUES(11,'answer_2','1/6',0,'2027-01-01 10:07:47.815761');
INSERT INTO "answers" VALUES(11,'answer_3','75%',0,'2027-01-01 10:07:47.815763');
INSERT INTO "answers" VALUES(11,'explanation','Count them.',0,'2027-01-01 10:07:47.815764');
INSERT INTO "answers" VALUES(11,'shown/sick_guess',NULL,1,'2027-01-01 10:07:47.809352');
INSERT INTO "answers" VALUES(12,'answer_1','3/7',0,'2027-01-01 10:07:47.909627');
INSERT INTO "answers" VALUES(12,'answer_2','7/10',0,'2027-01-01 10:07:47.909639');
INSERT INTO "answers" VALUES(12,'answer_3','1',0,'2027-01-01 10:07:47.909641');
INSERT INTO "answers" VALUES(12,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:47.909642');
INSERT INTO "answers" VALUES(13,'answer_1','2/7',0,'2027-01-01 10:07:47.939057');
INSERT INTO "answers" VALUES(13,'answer_2','1',0,'2027-01-01 10:07:47.939066');
INSERT INTO "answers" VALUES(13,'answer_3','1',0,'2027-01-01 10:07:47.939068');
INSERT INTO "answers" VALUES(13,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:47.939069');
INSERT INTO "answers" VALUES(14,'answer_1','6/35',0,'2027-01-01 10:07:48.019354');
INSERT INTO "answers" VALUES(14,'answer_2','3/8',0,'2027-01-01 10:07:48.019361');
INSERT INTO "answers" VALUES(14,'answer_3','7/8',0,'2027-01-01 10:07:48.019363');
INSERT INTO "answers" VALUES(14,'answer_4','13/16',0,'2027-01-01 10:07:48.019365');
INSERT INTO "answers" VALUES(14,'answer_5','4/11',0,'2027-01-01 10:07:48.019366');
INSERT INTO "answers" VALUES(14,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:48.019368');
INSERT INTO "answers" VALUES(15,'answer_1','7/16',0,'2027-01-01 10:07:48.050878');
INSERT INTO "answers" VALUES(15,'answer_2','1',0,'2027-01-01 10:07:48.050886');
INSERT INTO "answers" VALUES(15,'answer_3','1/10',0,'2027-01-01 10:07:48.050888');
INSERT INTO "answers" VALUES(15,'answer_4','5/8',0,'2027-01-01 10:07:48.050889');
INSERT INTO "answers" VALUES(15,'answer_5','3/20',0,'2027-01-01 10:07:48.050891');
INSERT INTO "answers" VALUES(15,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:48.050892');
INSERT INTO "answers" VALUES(16,'answer_1','2/5',0,'2027-01-01 10:07:48.133557');
INSERT INTO "answers" VALUES(16,'answer_2','3/5',0,'2027-01-01 10:07:48.133566');
INSERT INTO "answers" VALUES(16,'answer_3','39/40',0,'2027-01-01 10:07:48.133568');
INSERT INTO "answers" VALUES(16,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:48.133570');
INSERT INTO "answers" VALUES(17,'answer_1','4/15',0,'2027-01-01 10:07:48.163267');
INSERT INTO "answers" VALUES(17,'answer_2','1',0,'2027-01-01 10:07:48.163275');
INSERT INTO "answers" VALUES(17,'answer_3','1',0,'2027-01-01 10:07:48.163277');
INSERT INTO "answers" VALUES(17,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:48.163278');
INSERT INTO "answers" VALUES(18,'answer_1','3/7',0,'2027-01-01 10:07:48.196135');
INSERT INTO "answers" VALUES(18,'answer_2','5/8',0,'2027-01-01 10:07:48.196143');
INSERT INTO "answers" VALUES(18,'answer_3','1',0,'2027-01-01 10:07:48.196145');
INSERT INTO "answers" VALUES(18,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:48.196147');
INSERT INTO "answers" VALUES(19,'answer_1','2/5',0,'2027-01-01 10:07:48.417076');
INSERT INTO "answers" VALUES(19,'answer_2','5/7',0,'2027-01-01 10:07:48.417088');
INSERT INTO "answers" VALUES(19,'answer_3','24/25',0,'2027-01-01 10:07:48.417090');
INSERT INTO "answers" VALUES(19,'attempt','2',0,'2027-01-01 10:07:48.417093');
INSERT INTO "answers" VALUES(19,'attempt/allowed','3',0,'2027-01-01 10:07:48.426407');
INSERT INTO "answers" VALUES(19,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:48.417091');
INSERT INTO "answers" VALUES(21,'answer_1','1',0,'2027-01-01 10:07:49.413758');
INSERT INTO "answers" VALUES(21,'answer_2','4/7',0,'2027-01-01 10:07:49.413767');
INSERT INTO "answers" VALUES(21,'answer_3','24/25',0,'2027-01-01 10:07:49.413769');
INSERT INTO "answers" VALUES(21,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 10:07:49.413770');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code TEXT NOT NULL, 
	teacher_hash TEXT NOT NULL, 
	title TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	slide TEXT NOT NULL, 
	address TEXT, 
	ask_names BOOLEAN NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	locked BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, due_at DATETIME, times_erased INTEGER DEFAULT '0' NOT NULL, topic TEXT DEFAULT 'doors' NOT NULL, first_id INTEGER, number INTEGER DEFAULT '1' NOT NULL, link_end TEXT DEFAULT '' NOT NULL, checked TEXT DEFAULT '' NOT NULL, from_lms BOOLEAN DEFAULT 0 NOT NULL, explanations_count BOOLEAN, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'8TK9HW','1c2bf1f8c07398b17e30f2d1685a74261dcc8718a3c380a418b3e4a90277a105','Sample','guided','doors',NULL,1,0,0,0,'2027-01-01 10:07:46.590721','predict play reveal why tree ticket',0,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(2,'WD7K79','aaad0d3476319cfd68a8fa7880f165beff26c7f3e4cc608e9718fda290c9b52b','Year 9','free','clueless_predict',NULL,0,0,0,0,'2027-01-01 10:07:47.250770','clueless',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(3,'7NC8F8','a41201b53a967b3543f10c1093e7e44390293c475664c273ecf2217ab419f1ed','Year 9','unplugged','predict',NULL,0,0,0,0,'2027-01-01 10:07:47.376220','predict play reveal why tree ticket',0,'fr',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(4,'X7X9N7','3928695db07262a2838be7f1affa209c267382fd880f5b5a9ca25f79a65dec44','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 10:07:47.601707','predict play reveal tree coins ticket',0,'en',1,NULL,0,'luck',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(5,'DJ8T8X','eb6ca497a89d6573e4cc1bb3cc37cd74002cf20583b6bfcfeb47782074c7b638','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 10:07:47.721903','predict play reveal tree twist ticket',0,'en',1,NULL,0,'alarms',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(6,'2X799X','e25a81a92c5d28e0d6368db4718183a0791a9b5d7c9a7e01f208daf762d90015','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 10:07:47.842469','play',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(7,'87XH89','70d8de88bb14962b9656bcee9b498954c9f5e8d384d5d9d10726403ca8a8da05','Year 9','guided','predict',NULL,1,0,0,0,'2027-01-01 10:07:47.957434','predict play reveal tree coins ticket',1,'en',1,NULL,0,'luck',6,2,'f4b41632','',0,NULL);
INSERT INTO "classes" VALUES(8,'MP2H9M','0e1535acf574c426f9136175ebb64c1f950a09a22b85672031746511d156deb5','Year 9','free','ticket',NULL,1,0,0,0,'2027-01-01 10:07:47.976242','ticket',1,'en',1,NULL,0,'luck',6,3,'1ea96fb1','doors/several_left/0 doors/several_picks/0 luck/spinner/0 luck/dice/0 luck/raffle/0',0,NULL);
INSERT INTO "classes" VALUES(9,'JR9MK8','7f8c582f4f7b18e2687589f54f86cd70a15ccb520d2617235b1c68ba09cb58f1','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 10:07:48.096097','play',1,'en',3,'2020-01-01 10:00:00.000000',0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(10,'99229C','42c6962a1d20775fe5852374e7e1387886f0045101fd2b705e6f1b5ea3609ca2','Maths','free','play',NULL,0,0,0,0,'2027-01-01 10:07:49.375329','play',0,'en',3,NULL,0,'doors',NULL,1,'','',1,1);
INSERT INTO "classes" VALUES(11,'297DX7','14da4af954303823ac047ff1a81da9bf93ec0e0eab745594bbd658cf30986542','Maths','free','ticket',NULL,0,0,0,0,'2027-01-01 10:07:49.438220','ticket',0,'en',3,NULL,0,'doors',10,2,'afbfadb1','doors/several_left/0 doors/several_picks/0 doors/jars/0',1,0);
CREATE TABLE coin_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	tosses INTEGER NOT NULL, 
	group_a INTEGER NOT NULL, 
	group_b INTEGER NOT NULL, 
	prof INTEGER NOT NULL, 
	ties INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_coin_runs PRIMARY KEY (id), 
	CONSTRAINT fk_coin_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "coin_runs" VALUES('9bdc4bc86e694389',2,357701128,55,70,1,0,54,1,'2027-01-01 10:07:48.521038','{"faces": {"HH": 962, "HT": 970, "TH": 969, "TT": 949}, "first_page": [[0, 20, 18, 32, "prof", false], [1, 21, 19, 30, "prof", false], [2, 16, 23, 31, "prof", false], [3, 17, 16, 37, "prof", false], [4, 20, 20, 30, "prof", false], [5, 18, 13, 39, "prof", false], [6, 13, 16, 41, "prof", false], [7, 16, 20, 34, "prof", false], [8, 15, 16, 39, "prof", false], [9, 21, 20, 29, "prof", false], [10, 26, 18, 26, "group_a", true], [11, 15, 18, 37, "prof", false], [12, 16, 20, 34, "prof", false], [13, 16, 20, 34, "prof", false], [14, 21, 17, 32, "prof", false], [15, 20, 20, 30, "prof", false], [16, 18, 15, 37, "prof", false], [17, 17, 13, 40, "prof", false], [18, 15, 20, 35, "prof", false], [19, 14, 15, 41, "prof", false], [20, 15, 18, 37, "prof", false], [21, 11, 16, 43, "prof", false], [22, 18, 18, 34, "prof", false], [23, 20, 23, 27, "prof", false], [24, 14, 15, 41, "prof", false], [25, 15, 18, 37, "prof", false], [26, 21, 16, 33, "prof", false], [27, 16, 24, 30, "prof", false], [28, 19, 18, 33, "prof", false], [29, 18, 17, 35, "prof", false], [30, 12, 16, 42, "prof", false], [31, 15, 12, 43, "prof", false], [32, 20, 10, 40, "prof", false], [33, 17, 23, 30, "prof", false], [34, 23, 16, 31, "prof", false], [35, 17, 19, 34, "prof", false], [36, 18, 15, 37, "prof", false], [37, 18, 16, 36, "prof", false], [38, 16, 15, 39, "prof", false], [39, 18, 16, 36, "prof", false], [40, 14, 15, 41, "prof", false], [41, 23, 18, 29, "prof", false], [42, 25, 13, 32, "prof", false], [43, 12, 18, 40, "prof", false], [44, 18, 19, 33, "prof", false], [45, 20, 14, 36, "prof", false], [46, 13, 15, 42, "prof", false], [47, 14, 19, 37, "prof", false], [48, 19, 17, 34, "prof", false], [49, 17, 14, 39, "prof", false]]}',0);
CREATE TABLE comparisons (
	id TEXT NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	detail JSON NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_comparisons PRIMARY KEY (id), 
	CONSTRAINT fk_comparisons_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "comparisons" VALUES('ab85bd8acbf2981e',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2027-01-01 10:07:47.183359',1);
INSERT INTO "comparisons" VALUES('551817eddc8bdbef',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2027-01-01 10:07:47.578619',0);
INSERT INTO "comparisons" VALUES('11fb452185174700',261897306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1361], [2000, 1318]], "before": [[3, 1], [2, 1]]}',4,'2027-01-01 10:07:48.555866',0);
CREATE TABLE connection_checks (
	mark TEXT NOT NULL, 
	passed_at DATETIME NOT NULL, 
	CONSTRAINT pk_connection_checks PRIMARY KEY (mark)
);
CREATE TABLE corrections (
	player_id INTEGER NOT NULL, 
	real_name TEXT, 
	student_id TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (player_id), 
	CONSTRAINT fk_corrections_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(19,'Bo Ng','2','2027-01-01 10:07:48.365784');
CREATE TABLE earlier_attempts (
	player_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	given JSON NOT NULL, 
	explanation TEXT NOT NULL, 
	points INTEGER, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_earlier_attempts PRIMARY KEY (player_id, attempt), 
	CONSTRAINT fk_earlier_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "earlier_attempts" VALUES(19,1,'{"answer_1": "1", "answer_2": "1", "answer_3": "1"}','=It is not even.
The <b>host</b> knows.',NULL,'2027-01-01 10:07:48.346836');
CREATE TABLE erasures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_code TEXT, 
	player_keys JSON NOT NULL
);
CREATE TABLE gradebooks (
	class_id INTEGER NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_gradebooks PRIMARY KEY (class_id), 
	CONSTRAINT fk_gradebooks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "gradebooks" VALUES(9,'{"headings": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], "names": [0], "ids": [1, 2, 3], "rows": [["Voss, Ty", "101", "007123", "tvoss", "Stats A"], ["Pe\u00f1a Ruiz, Ana Luc\u00eda", "102", "007124", "apena", "Stats A"]], "lms": "canvas"}');
CREATE TABLE hand_tosses (
	hh INTEGER NOT NULL, 
	ht INTEGER NOT NULL, 
	th INTEGER NOT NULL, 
	tt INTEGER NOT NULL, 
	last TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_hand_tosses PRIMARY KEY (player_id), 
	CONSTRAINT fk_hand_tosses_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2027-01-01 10:07:47.150221');
CREATE TABLE host_rounds (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	first_pick INTEGER NOT NULL, 
	opened INTEGER NOT NULL, 
	forced BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, forced_so_far INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_host_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_host_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "host_rounds" VALUES(2,1,3,3,1,0,'2027-01-01 10:07:47.049247',0);
CREATE TABLE lms_links (
	class_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	link TEXT NOT NULL, 
	choices JSON NOT NULL, 
	line_item TEXT, 
	seat_secret TEXT, 
	CONSTRAINT pk_lms_links PRIMARY KEY (class_id), 
	CONSTRAINT uq_lms_links_link UNIQUE (link), 
	CONSTRAINT fk_lms_links_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "lms_links" VALUES(10,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','70b4dfab1b889a64a5fb2258d57f97c703297937f1a958847bf726da29906c72','{"topic": "doors", "steps": "play", "pace": "free", "language": "en", "explanations": "yes"}','https://127.0.0.1:40933/lineitem?column=quiz','4762f9b4ed1e830ad82f30d0f9ade388');
INSERT INTO "lms_links" VALUES(11,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','cf833bb831d0f4ad4d2733fb6dfe3412420085a5a04ef2549cf409b6a53d3954','{"topic": "doors", "steps": "ticket", "covers": "doors", "pace": "free", "language": "en", "explanations": "no"}','https://127.0.0.1:40933/lineitem?column=check','4762f9b4ed1e830ad82f30d0f9ade388');
CREATE TABLE lms_platforms (
	id TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	login_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	deployments JSON NOT NULL, 
	other_origins JSON NOT NULL, 
	CONSTRAINT pk_lms_platforms PRIMARY KEY (id)
);
INSERT INTO "lms_platforms" VALUES('389a9e7a055ee272','https://127.0.0.1:1','client-1','https://127.0.0.1:40933/auth?site=1','https://127.0.0.1:40933/keys','https://127.0.0.1:40933/token','https://127.0.0.1:40933/token','["1"]','[]');
CREATE TABLE outbox (
	player_id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	changes INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	busy_until DATETIME NOT NULL, 
	refusal TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (player_id), 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(20,'bo','no_mark',0,0,'2027-01-01 10:07:49.379910','2027-01-01 10:07:49.379917',NULL,'2027-01-01 10:07:49.379920');
INSERT INTO "outbox" VALUES(21,'ana','unmarked',1,1,'2027-01-01 10:07:49.425131','2027-01-01 10:07:50.421022',NULL,'2027-01-01 10:07:49.394942');
INSERT INTO "outbox" VALUES(22,'ana','no_mark',0,0,'2027-01-01 10:07:49.440924','2027-01-01 10:07:49.440930',NULL,'2027-01-01 10:07:49.440933');
CREATE TABLE "players" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	class_id INTEGER, 
	seat INTEGER, 
	nickname TEXT, 
	real_name TEXT, 
	removed BOOLEAN NOT NULL, 
	seat_code_hash TEXT, 
	seat_code_expires DATETIME, 
	created_at DATETIME NOT NULL, 
	student_id TEXT, plain_name TEXT, plain_id TEXT, 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT uq_players_key UNIQUE ("key")
);
INSERT INTO "players" VALUES(1,'8d17e6d13de97b750663dfff8bd148b2:8TK9HW',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2027-01-01 10:07:46.786018',NULL,'zoe',NULL);
INSERT INTO "players" VALUES(2,'c2880c4ded3b63b185fad8d5175fea94:8TK9HW',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2027-01-01 10:07:46.845808',NULL,'11',NULL);
INSERT INTO "players" VALUES(3,'8327749d636b622ca35f21f49f3127f6:8TK9HW',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2027-01-01 10:07:46.855066',NULL,'removed',NULL);
INSERT INTO "players" VALUES(4,'7aa959c4d7346e170e2ee21820e8872c',NULL,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 10:07:47.116251',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'47baa0cd1c423045dd95c573f23e2544:WD7K79',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2027-01-01 10:07:47.276037','007',NULL,'7');
INSERT INTO "players" VALUES(6,'screen:7NC8F8',3,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 10:07:47.499202',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'98e8f581c08d0df2483c0e40c1c70117:X7X9N7',4,1,'Gentle Badger',NULL,0,NULL,NULL,'2027-01-01 10:07:47.633058',NULL,NULL,NULL);
INSERT INTO "players" VALUES(11,'31e14410bec6ddacb19721255ed3375e:DJ8T8X',5,1,'Graceful Puffin',NULL,0,NULL,NULL,'2027-01-01 10:07:47.753916',NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'a44c1576b08f1dbddddc866f665db267:2X799X',6,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 10:07:47.866368','1','ana ruiz','1');
INSERT INTO "players" VALUES(13,'661881e1dce9a9f1a6ce6ebd1cb68423:2X799X',6,2,'Nimble Octopus','Bo Ng',0,NULL,NULL,'2027-01-01 10:07:47.922052','2','bo ng','2');
INSERT INTO "players" VALUES(14,'34a6a72bf6eda09681e1bd76e5da1023:MP2H9M',8,3,'Sunny Quokka','Ng, Bo',0,NULL,NULL,'2027-01-01 10:07:48.001352','02','ng bo','2');
INSERT INTO "players" VALUES(15,'a44c1576b08f1dbddddc866f665db267:MP2H9M',8,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 10:07:48.032135','1','ana ruiz','1');
INSERT INTO "players" VALUES(16,'d2755c02ad2018d63ea471f33fbcc83a:JR9MK8',9,1,'Loyal Otter','Ty Voss',0,NULL,NULL,'2027-01-01 10:07:48.114474','7123','ty voss','7123');
INSERT INTO "players" VALUES(17,'738121c934248bd48b4c5b1a61448d0c:JR9MK8',9,2,'Silver Robin','Ty Voss',0,NULL,NULL,'2027-01-01 10:07:48.145672','7123','ty voss','7123');
INSERT INTO "players" VALUES(18,'06bec9323e21740842fb8b477b340ca7:JR9MK8',9,3,'Bright Alpaca','Ana Peña',0,NULL,NULL,'2027-01-01 10:07:48.176160','oops','ana pena','oops');
INSERT INTO "players" VALUES(19,'92f6b80bc740723b6c10974814f6344b:JR9MK8',9,4,'Epic Crane','Bo Ng',0,NULL,NULL,'2027-01-01 10:07:48.328208','1','bo ng','1');
INSERT INTO "players" VALUES(20,'bd95363dcc7c2915c52eb48620cef144:99229C',10,1,'Lunar Kestrel','Bo',0,NULL,NULL,'2027-01-01 10:07:49.378961',NULL,'bo',NULL);
INSERT INTO "players" VALUES(21,'e3ed42b0777f6908e43bcf86beb970cb:99229C',10,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 10:07:49.394483',NULL,'ana',NULL);
INSERT INTO "players" VALUES(22,'e3ed42b0777f6908e43bcf86beb970cb:297DX7',11,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 10:07:49.440586',NULL,'ana',NULL);
CREATE TABLE practice (
	player_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	detail JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_practice PRIMARY KEY (player_id, topic), 
	CONSTRAINT fk_practice_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES(12,'doors','{"times": {"several_picks": 1}, "missed": [], "in_a_row": 1, "last": ["several_picks", 4086590713, "3/5"]}','2027-01-01 10:07:48.072694');
CREATE TABLE "rounds" (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	opened TEXT NOT NULL, 
	first_pick INTEGER, 
	final_pick INTEGER, 
	choice TEXT, 
	shown TEXT, 
	won BOOLEAN, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 10:07:46.931247');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 10:07:46.944482');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 10:07:46.955202');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2027-01-01 10:07:46.972453');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2027-01-01 10:07:46.985213');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2027-01-01 10:07:47.017024');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 10:07:47.062145');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2027-01-01 10:07:47.122572');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2027-01-01 10:07:47.500855');
CREATE TABLE "rulings" (
	player_id INTEGER NOT NULL, 
	points INTEGER, 
	chosen_at DATETIME, 
	played_at DATETIME NOT NULL, 
	identified JSON, 
	chosen_over JSON, 
	CONSTRAINT pk_rulings PRIMARY KEY (player_id), 
	CONSTRAINT fk_rulings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES(17,2,'2027-01-01 10:07:48.312420','2027-01-01 10:07:48.437118',NULL,'[1, 2]');
INSERT INTO "rulings" VALUES(18,NULL,NULL,'2027-01-01 10:07:48.299424','{"seen": ["Ana Pe\u00f1a", "oops"], "student": ["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]], "considered": [["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]]]}',NULL);
CREATE TABLE scores (
	player_id INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	choice TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	first_pick_right BOOLEAN NOT NULL, 
	shown TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	cleared INTEGER NOT NULL, undoable INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (player_id, rules, choice, won, first_pick_right, shown), 
	CONSTRAINT fk_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(1,'3-1-classic','switch',1,0,'higher',2,0,0);
INSERT INTO "scores" VALUES(2,'10-3-classic','switch',0,0,'',1,0,0);
INSERT INTO "scores" VALUES(2,'3-1-classic','stay',1,1,'lower',1,1,1);
INSERT INTO "scores" VALUES(3,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(4,'3-1-classic','switch',0,1,'lower',1,0,0);
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('session','bc9a9317bceb93e4312aff897b109201168ee1f7ca6958ae605f6a07bb5bc4f2');
CREATE TABLE strategy_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	stay_games INTEGER NOT NULL, 
	stay_wins INTEGER NOT NULL, 
	switch_games INTEGER NOT NULL, 
	switch_wins INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_strategy_runs PRIMARY KEY (id), 
	CONSTRAINT fk_strategy_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "strategy_runs" VALUES('7b985bd67ac3e9ee',1,889126174,'3-1-classic',300,102,400,247,'2027-01-01 10:07:48.475530','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "lower", 46], ["stay", false, false, "lower", 93], ["stay", false, false, "higher", 105], ["stay", true, true, "higher", 56], ["switch", false, true, "higher", 87], ["switch", false, true, "lower", 66], ["switch", true, false, "lower", 126], ["switch", true, false, "higher", 121]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 2], [8, 3], [9, 4], [10, 4], [11, 4], [12, 5], [13, 6], [14, 6], [16, 6], [17, 7], [19, 7], [21, 8], [23, 9], [25, 9], [28, 10], [31, 12], [34, 13], [37, 14], [41, 15], [45, 17], [49, 18], [54, 19], [60, 19], [66, 22], [72, 25], [79, 26], [87, 28], [96, 30], [105, 34], [116, 40], [128, 45], [140, 51], [154, 58], [170, 60], [187, 67], [205, 73], [226, 80], [248, 86], [273, 96], [300, 102]], "switch": [[1, 0], [2, 0], [3, 0], [4, 1], [5, 1], [6, 1], [7, 2], [8, 2], [9, 2], [10, 2], [11, 3], [12, 3], [13, 4], [15, 6], [16, 7], [18, 9], [20, 10], [22, 11], [24, 12], [27, 14], [30, 15], [33, 17], [36, 19], [40, 21], [44, 23], [49, 25], [54, 30], [60, 32], [66, 36], [73, 39], [81, 43], [89, 47], [99, 55], [109, 62], [121, 70], [133, 77], [147, 86], [163, 96], [180, 107], [199, 120], [220, 133], [243, 152], [268, 171], [296, 183], [328, 201], [362, 224], [400, 247]]}}',0);
INSERT INTO "strategy_runs" VALUES('d6e69557fcfa208c',4,931581386,'5-3-clueless',24,8,20,9,'2027-01-01 10:07:48.503307','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["no_choice", false, false, null, 56], ["stay", false, false, null, 16], ["stay", true, true, null, 8], ["switch", false, true, null, 11], ["switch", true, false, null, 9]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 3], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 6], [17, 6], [18, 6], [19, 6], [20, 6], [21, 7], [22, 8], [23, 8], [24, 8]], "switch": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 2], [7, 2], [8, 3], [9, 3], [10, 4], [11, 4], [12, 5], [13, 5], [14, 5], [15, 5], [16, 6], [17, 6], [18, 7], [19, 8], [20, 9]]}}',0);
CREATE TABLE trials (
	player_id INTEGER NOT NULL, 
	experiment TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (player_id, experiment, outcome), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "trials" VALUES(11,'goats','not_there_no',1,'2027-01-01 10:07:47.802189');
INSERT INTO "trials" VALUES(11,'goats','not_there_yes',1,'2027-01-01 10:07:47.802194');
INSERT INTO "trials" VALUES(11,'goats','bets_sick',1,'2027-01-01 10:07:47.802195');
INSERT INTO "trials" VALUES(11,'goats','turns',1,'2027-01-01 10:07:47.802197');
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2027-01-01 10:07:47.524406');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2027-01-01 10:07:47.555344');
CREATE TABLE used_once (
	value TEXT NOT NULL, 
	used_at DATETIME NOT NULL, 
	CONSTRAINT pk_used_once PRIMARY KEY (value)
);
INSERT INTO "used_once" VALUES('dd08c1f7375a05577642cda424b40519','2027-01-01 10:07:49.364960');
INSERT INTO "used_once" VALUES('0db43bac3a76c9a568e6d82050fa35ca','2027-01-01 10:07:49.389892');
INSERT INTO "used_once" VALUES('ebf8f707b9a6fefe02d63f577abee409','2027-01-01 10:07:49.431775');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('fe59299aee4c9201',4,'strategy','2027-01-01 10:07:48.570176','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('37ab66609bb4022a',4,'coins','2027-01-01 10:07:48.619816','{"findings": [], "doubts": [{"name": "size.few_ties_of_two", "facts": {}, "quotes": [], "guess": "", "gauges": []}], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('32e30fdc72578fc7',4,'coins','2027-01-01 10:07:48.648855','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('f51cd6a988a1512d',4,'coins','2027-01-01 10:07:48.677787','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('2f5bdd6a1a2774ef',4,'coins','2027-01-01 10:07:48.707362','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 291, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('0753a06d3c56eccb',4,'coins','2027-01-01 10:07:48.737468','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 123, 149, 193], ["prof", 754, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('b9be0ba6d6d36132',4,'coins','2027-01-01 10:07:48.766323','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 154, 200], ["group_b", 155, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('d22ad40fde531884',4,'coins','2027-01-01 10:07:48.795482','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 183], ["group_b", 254, 161, 208], ["prof", 518, 631, 684]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7e68ce5f7c6c5b59',4,'coins','2027-01-01 10:07:48.826602','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1362, 1640], ["group_b", 1148, 1362, 1640], ["prof", 3298, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('c779b22cae507655',4,'coins','2027-01-01 10:07:48.996379','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1362, 1640], ["group_b", 2026, 1362, 1640], ["prof", 1977, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('c30e461ffbf18538',4,'coins','2027-01-01 10:07:49.028727','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 166, 274]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('0e203ef37ba43ddb',4,'coins','2027-01-01 10:07:49.038323','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('eaa15cfd53b47af6',4,'coins','2027-01-01 10:07:49.067276','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('234a28bc38e7f4f3',4,'coins','2027-01-01 10:07:49.104429','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('1ca7bab2b6ecc4bb',4,'coins','2027-01-01 10:07:49.133506','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('b01518fa2d5a05d6',4,'coins','2027-01-01 10:07:49.162089','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('0ade69630f6190db',4,'coins','2027-01-01 10:07:49.194404','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('280ebbc961dc74c6',4,'coins','2027-01-01 10:07:49.228288','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 177}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 177]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('eff56105bb409a56',4,'coins','2027-01-01 10:07:49.256143','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 218}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 218]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
CREATE INDEX ix_strategy_runs_player_id ON strategy_runs (player_id);
CREATE INDEX ix_coin_runs_player_id ON coin_runs (player_id);
CREATE UNIQUE INDEX ix_rounds_unfinished ON rounds (player_id, rules) WHERE choice IS NULL;
CREATE INDEX ix_comparisons_player_id ON comparisons (player_id);
CREATE TRIGGER count_on_insert AFTER INSERT ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE TRIGGER count_on_update AFTER UPDATE ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL AND old.choice IS NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE INDEX ix_players_seat_code_hash ON players (seat_code_hash);
CREATE INDEX ix_verifications_player_id ON verifications (player_id);
CREATE INDEX ix_classes_first_id ON classes (first_id);
CREATE INDEX ix_lms_links_course ON lms_links (course);
CREATE INDEX ix_used_once_used_at ON used_once (used_at);
CREATE INDEX ix_outbox_state ON outbox (state);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',22);
INSERT INTO "sqlite_sequence" VALUES('classes',11);
COMMIT;
